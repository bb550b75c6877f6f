#pragma once

#include "slosh/render/moment.h"
#include "slosh/render/palette.h"

namespace slosh {

/// All of one liquid, traced.
struct Layer {
    /// The part of it that has about one dye.
    struct Patch {
        Colour colour;
        Outline outline;
    };

    Kind kind;
    Colour colour;  ///< A gas is not opaque.
    Outline outline;
    std::vector<Patch> patches;

    Colour line_colour() const {
        return faded(glm::mix(colour, Colour(1), kind == kind::stone ? 0.25f : 0.75f), colour.a);
    }
};

/// From the back to the front.
std::vector<Layer> layers_of(const Level& level, const Moment& moment);

/// Less what lies in the walls, or has come through a thin one. It is too slow for every frame.
Outline within_walls(const Outline& outline, const Level& level, const Moment& moment);

/// Of all that moves in the best run, less its lone drops.
Outline ghost_of(const Level& level, const Moment& moment);

}  // namespace slosh
