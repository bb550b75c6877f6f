#pragma once

#include "physics/particles/collision/solid.h"

#include <vector>

namespace slosh::physics {

/// Returns the positions of the particles that fill an area, in solver units. All areas share one lattice, so
/// pools that touch do not disturb each other at the start.
std::vector<Vec2> lattice_points_in(const geometry::Region& area, float spacing, const Solids& solids);

}  // namespace slosh::physics
