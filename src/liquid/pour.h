#pragma once

#include "solid.h"

#include <vector>

namespace slosh {

/// The places for particles in an area, in the solver's units. They are cut from one lattice for the whole
/// board, so pools that meet start calmly.
std::vector<Vec2> places_in(const Region& area, float spacing, const Solids& solids);

}  // namespace slosh
