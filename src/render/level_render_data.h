#pragma once

#include "render/board/static_geometry.h"
#include "render/board/wall_tiles.h"
#include "render/ink/fine_ink.h"
#include "render/liquid/liquid_layers.h"
#include "render/liquid/liquid_window.h"
#include "render/view3d/view3d.h"
#include "slosh/render/render_state.h"

#include <optional>

namespace slosh::render {

/// All the GPU resources of one level, and the data that updates them.
struct LevelRenderData {
    /// The texture of a decal map, and the size of the area that it covers on the board.
    struct DecalTexture {
        gfx::Texture texture;
        Vec2 extent;
        Aabb bounds{};  ///< Of the texels that are not zero.
    };

    /// A body or a block of ice.
    struct PlacedSolid {
        const SdfTexture* sdf;
        Pose pose;
    };

    StaticGeometry geometry;
    bool is_thumbnail = false;

    // These follow the camera, so they are created by the first frame.
    WallTiles walls;
    std::optional<WallTiles> sand;
    std::optional<TileCache> back;  ///< The place, the drains and the walls.
    Vec2 back_light{0};
    std::optional<LiquidWindow> liquid;
    std::vector<PlacedSolid> drawn_solids;

    // These are created by the first render state that has them.
    std::optional<DecalTexture> wetness;
    std::optional<DecalTexture> glow;

    /// The distance texture and colour of one ice block.
    struct IceRenderData {
        sim::IceBlockPtr block;
        SdfTexture sdf;
        gfx::Colour colour;
    };
    std::vector<IceRenderData> ice;  ///< In the same order as in the render state.

    std::optional<FineInk> ink;
    std::vector<LiquidLayer> layers;  ///< Only the vector style uses them.
    /// The revision of the sleeping particles in `layers`. It is set only if the layers hold no awake
    /// particles, because only then can they be reused.
    std::optional<std::uint64_t> traced_revision;

    std::optional<View3d> view3d;  ///< It is created when the level is first shown in 3D.

    /// `detail` is from 0 to 1.
    LevelRenderData(const sim::Simulation& simulation, float detail);

    /// Brings the fields and textures up to date.
    void update(const RenderState& state, const BoardView& view, const DisplayOptions& display);

    void update_walls(const BoardView& view);

    /// Returns where the liquid's map of solids must be drawn again, now that these are the solids.
    std::vector<Aabb> take_stale_solid_regions(std::vector<PlacedSolid> solids);

    /// Sets the uniforms of shaders/liquid/look.glsl.
    const gfx::Program& bind_looks(const gfx::Program& program) const;

    /// Binds a flooded level's ink texture to a program, and sets the uniforms for its extent and its
    /// colours.
    void bind_ink(const gfx::Program& program, int unit) const;

private:
    void update_ice(const RenderState& state);

    std::vector<Aabb> stale_solid_regions_;
    std::vector<Aabb> solid_bounds_;  ///< For each of `drawn_solids`.
};

}  // namespace slosh::render
