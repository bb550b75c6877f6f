#pragma once

#include "render/board/static_geometry.h"
#include "render/ink/fine_ink.h"
#include "render/liquid/liquid_layers.h"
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
    };

    StaticGeometry geometry;
    surface::Field field;
    std::uint64_t splatted_revision = 0;
    gfx::Texture field_texture;
    std::optional<gfx::Texture> material_map_texture;
    gfx::RenderTarget solid_distances;  ///< The distance to the nearest wall or body, over the whole board.
    /// The regions of `solid_distances` that must be drawn again.
    std::vector<Aabb> dirty_solid_regions;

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
    void update(const RenderState& state, const DisplayOptions& display);

    /// Sets the uniforms of shaders/liquid/look.glsl.
    const gfx::Program& bind_looks(const gfx::Program& program) const;

    /// Binds a flooded level's ink texture to a program, and sets the uniforms for its extent and its
    /// colours.
    void bind_ink(const gfx::Program& program, int unit) const;

private:
    void update_ice(const RenderState& state);
};

}  // namespace slosh::render
