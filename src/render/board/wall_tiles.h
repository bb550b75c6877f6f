#pragma once

#include "render/board/cell_map.h"
#include "render/board/tile_cache.h"
#include "slosh/geometry/terrain.h"
#include "slosh/level/level.h"

#include <optional>
#include <variant>

namespace slosh::render {

/// The shape of the walls and the frame, or of the sand, baked where the camera looks. A texel holds the
/// distance to the edge at two scales, and the edge's slope. It holds no light, because that stays still
/// while a tank turns.
class WallTiles {
public:
    using Solid = std::variant<geometry::Outline, geometry::Terrain>;

    /// Distances are kept up to `range` from the solid.
    WallTiles(const level::Level& level, Solid solid, float range);

    /// Replaces sand by a copy that has been dug, or rewound.
    void set_sand(const geometry::Terrain& sand);

    /// Bakes what has come into view, and returns its bounds.
    Aabb update(const BoardView& view);

    /// Sets the uniforms for `wall_at` in shaders/common.glsl.
    const gfx::Program& bind(const gfx::Program& program, int unit) const;

    const gfx::Triangles& wall_cells() const { return wall_cells_; }
    /// Only sand has these, because the shadows of walls are baked.
    const gfx::Triangles& shadow_cells() const { return shadow_cells_; }

private:
    float range() const;
    void bake(const TileCache::Strip& strip);
    void classify_cells(const TileCache::Strip& strip, const float* distances, int stride);

    Solid solid_;
    float style_scale_;
    float min_range_;
    Aabb extent_;
    std::optional<TileCache> tiles_;
    std::optional<CellMap> cells_;
    Aabb triangulated_;
    gfx::Triangles wall_cells_;
    gfx::Triangles shadow_cells_;
};

}  // namespace slosh::render
