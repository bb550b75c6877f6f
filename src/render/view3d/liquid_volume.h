#pragma once

#include "render/view3d/board_depth.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// The liquid for the 3D view, over the whole board and a margin. It is the metaball field, blurred, extended
/// into the walls that it touches, and given a thickness along z.
class LiquidVolume {
public:
    struct Texel {
        std::uint8_t fill;       ///< The surface lies where this equals `surface_fill`.
        std::uint8_t thickness;  ///< 0 is a drop's thickness, and 255 is the board's maximum.
        std::uint8_t speed;
        std::uint8_t gas;

        bool operator==(const Texel&) const = default;
    };

    static constexpr float surface_fill = 0.3f;

    /// `walls` must include the board's frame.
    LiquidVolume(const level::Level& level, const geometry::Outline& walls);

    /// Returns the region of the board that may have changed.
    Aabb update(const RenderState& state);

    float texel_size() const { return field_.texel_size(); }
    int field_side() const { return field_.side(); }
    Vec2 corner() const { return Vec2(static_cast<float>(-margin_) * texel_size()); }
    glm::ivec2 size() const { return size_; }

    /// Returns the radius of a single drop, in metres.
    float drop_radius() const { return 0.75f * field_.ball_radius(); }

    // These two accept any coordinate. Outside the volume they find no liquid.
    Texel at(glm::ivec2 coord) const { return texels_[index_of(coord)]; }
    surface::MaterialMap::Texel material_at(glm::ivec2 coord) const { return materials_[index_of(coord)]; }

private:
    struct Ball {
        Vec2 centre;      ///< In texels.
        float radius;     ///< In texels.
        Vec2 horizontal;  ///< The unit vector perpendicular to gravity.

        bool operator==(const Ball&) const = default;
    };

    int index_of(glm::ivec2 coord) const {
        coord = glm::clamp(coord, {0, 0}, size_ - 1);
        return coord.y * size_.x + coord.x;
    }

    void find_sources(const geometry::Outline& walls);
    void copy_from_field(const surface::Field::Patch& patch);
    void fill_around_ball(const Ball& ball);
    void blur(const surface::Field::Patch& patch);
    std::vector<Ball> balls_in(const RenderState& state) const;
    surface::Field::Patch patch_of(const Aabb& box) const;

    const level::Level& level_;
    surface::Field field_;
    std::uint64_t splat_revision_ = 0;
    int margin_;
    glm::ivec2 size_;
    std::vector<int> sources_;  ///< For each texel, the index of the field texel that it samples, or -1.
    std::vector<Texel> unblurred_;
    std::vector<Texel> texels_;
    std::vector<surface::MaterialMap::Texel> materials_;
    std::vector<Ball> balls_;
};

}  // namespace slosh::render
