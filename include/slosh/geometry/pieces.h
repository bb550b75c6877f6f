#pragma once

#include "slosh/core/error.h"
#include "slosh/geometry/outline.h"

namespace slosh {

/// With fewer points, none of the old ones being further than `tolerance` from it. Loops may come to cross.
Outline simplified(const Outline& outline, float tolerance);

/// Less all that is within `depth` of its edge, to within a sixth of that. It throws as `subtract` does.
Outline eroded(const Outline& outline, float depth);

/// The separate parts of a tidy outline: each is one loop, and then its holes.
std::vector<Outline> pieces_of(const Outline& outline);

/// What is too tangled to cut out comes out as nothing.
template <class Cut>
Outline unless_tangled(const Cut& cut) {
    try {
        return cut();
    } catch (const Error&) {
        return {};
    }
}

double perimeter_of(const Outline& outline);
float distance_to_edge(const Outline& outline, Vec2 point);

}  // namespace slosh
