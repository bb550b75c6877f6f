#pragma once

#include "slosh/render/palette.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// The traced outline of one liquid.
struct LiquidLayer {
    /// A part of the liquid that has roughly the same dye throughout.
    struct Patch {
        gfx::Colour colour;
        geometry::Outline outline;
    };

    physics::MaterialId material_id;
    gfx::Colour colour;  ///< It is translucent for a gas.
    geometry::Outline outline;
    std::vector<Patch> patches;

    gfx::Colour line_colour() const {
        return gfx::faded(
            glm::mix(colour, gfx::Colour(1), material_id == physics::materials::stone ? 0.25f : 0.75f),
            colour.a);
    }
};

/// Traces each liquid, and returns the layers from back to front.
std::vector<LiquidLayer> trace_layers(const level::Level& level, const RenderState& state);

/// Removes the parts of an outline that lie inside walls, or that stick out beyond a thin wall. This is too
/// slow to run every frame.
geometry::Outline clip_to_walls(const geometry::Outline& outline, const level::Level& level,
                                const RenderState& state);

/// Returns the outline of everything that moves in the ghost's run, except for single drops.
geometry::Outline trace_ghost(const level::Level& level, const RenderState& state);

}  // namespace slosh::render
