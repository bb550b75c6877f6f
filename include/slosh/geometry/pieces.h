#pragma once

#include "slosh/geometry/outline.h"

namespace slosh {

/// With fewer points, none of the old ones being further than `tolerance` from it. Loops may come to cross.
Outline simplified(const Outline& outline, float tolerance);

/// Less all that is within `depth` of its edge, to within a sixth of that. It throws as `subtract` does.
Outline eroded(const Outline& outline, float depth);

/// The separate parts of a tidy outline: each is one loop, and then its holes.
std::vector<Outline> pieces_of(const Outline& outline);

double perimeter_of(const Outline& outline);

}  // namespace slosh
