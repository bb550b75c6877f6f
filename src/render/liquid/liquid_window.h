#pragma once

#include "render/board/cell_map.h"
#include "slosh/gfx/gl.h"
#include "slosh/render/effects/decal_maps.h"

#include <optional>

namespace slosh::render {

/// The metaball field and its textures, over the part of the board that the camera is near. That is all of
/// an ordinary board.
struct LiquidWindow {
    enum Cell : CellMap::Kind {
        dry,
        marked,   ///< The floor has a wet mark.
        glowing,  ///< The liquid's glow falls on it.
        edge,     ///< Liquid covers some of it, or different liquids meet.
        deep      ///< One opaque liquid covers all of it.
    };

    Aabb area;
    surface::Field field;
    gfx::Texture field_texture;
    std::optional<gfx::Texture> material_map_texture;
    gfx::RenderTarget solid_distances;  ///< The distance to the nearest wall or body.
    CellMap cells;

    LiquidWindow(const level::Level& level, const Aabb& visible);

    /// Returns whether this window can go on being used. If not, the caller makes a new one.
    bool suits(const level::Level& level, const Aabb& visible) const;

    void update(const RenderState& state);

private:
    Cell kind_of(glm::ivec2 cell) const;
    void mark_wet_cells(const DecalMaps::Map& wetness);

    physics::MaterialSet gases_;
    std::uint64_t splatted_revision_ = 0;
    CellMap liquid_cells_;  ///< The same as `cells`, but without the wet marks.
};

}  // namespace slosh::render
