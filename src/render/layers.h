#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/palette.h"

namespace slosh {

/// The traced outline of one liquid.
struct Layer {
    /// A part of the liquid that has roughly the same dye throughout.
    struct Patch {
        Colour colour;
        Outline outline;
    };

    Kind kind;
    Colour colour;  ///< It is translucent for a gas.
    Outline outline;
    std::vector<Patch> patches;

    Colour line_colour() const {
        return faded(glm::mix(colour, Colour(1), kind == kind::stone ? 0.25f : 0.75f), colour.a);
    }
};

/// Traces each liquid, and returns the layers from back to front.
std::vector<Layer> layers_of(const Level& level, const Moment& moment);

/// Removes the parts of an outline that lie inside walls, or that stick out beyond a thin wall. This is too
/// slow to run every frame.
Outline within_walls(const Outline& outline, const Level& level, const Moment& moment);

/// Returns the outline of everything that moves in the ghost's run, except for single drops.
Outline ghost_of(const Level& level, const Moment& moment);

}  // namespace slosh
