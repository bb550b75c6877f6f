#pragma once

#include "slosh/current/current.h"

namespace slosh {

/// With so many walls, each thinner than a cell, at random places and slants.
Faces thin_walls(Cells size, int count, std::uint64_t seed);

/// A wide jet that points at the ceiling from the lower middle.
Fixtures upward_jet(Cells size, float speed);

}  // namespace slosh
