#pragma once

#include "solid.h"

#include <vector>

namespace slosh {

/// Returns the positions of the particles that fill an area, in solver units. All areas share one lattice, so
/// pools that touch do not disturb each other at the start.
std::vector<Vec2> places_in(const Region& area, float spacing, const Solids& solids);

}  // namespace slosh
