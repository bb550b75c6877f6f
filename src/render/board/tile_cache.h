#pragma once

#include "render/board/board_view.h"
#include "slosh/gfx/gl.h"

#include <vector>

namespace slosh::render {

/// Holds the tiles of a baked image that the camera sees. The texture repeats, so a tile that comes into view
/// takes the place of one that has left it, and a shader finds any point with one multiplication.
class TileCache {
public:
    static constexpr int tile_side = 128;

    /// Tiles that lie side by side, both on the board and in the texture. All but `box` is in texels.
    struct Strip {
        Aabb box;
        gfx::Pixels in_image;
        gfx::Pixels in_texture;
        gfx::Pixels size;
    };

    /// `extent` is that of the whole image.
    TileCache(const Aabb& extent, const BoardView& view, float wanted_texel_size);

    /// Returns whether this cache can go on being used. If not, the caller makes a new one.
    bool suits(const BoardView& view, float wanted_texel_size, float max_magnification) const;

    /// Returns the visible tiles that the texture lacks. The caller must bake them.
    std::vector<Strip> claim_missing(const Aabb& visible);

    /// Makes the tiles that meet a box be baked again.
    void forget(const Aabb& box);

    /// Returns the bounds of the tiles that cover an area.
    Aabb covering(const Aabb& visible) const;

    float texel_size() const { return texel_size_; }
    const gfx::RenderTarget& target() const { return target_; }

    /// Returns the image's origin, and the factor from metres to texture coordinates.
    glm::vec4 mapping() const { return {extent_.low, 1.0f / (Vec2(slots_) * tile_size())}; }

private:
    float tile_size() const { return tile_side * texel_size_; }
    glm::ivec2 tile_at(Vec2 point) const;

    Aabb extent_;
    float texel_size_;
    glm::ivec2 slots_;
    std::vector<glm::ivec2> held_;  ///< The tile in each slot.
    gfx::RenderTarget target_;
};

}  // namespace slosh::render
