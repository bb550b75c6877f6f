#pragma once

#include "slosh/current/current.h"

namespace slosh {

/// Returns the open faces of a grid with `count` walls at random positions and angles. Each wall is thinner
/// than a cell.
Faces thin_walls(Cells size, int count, std::uint64_t seed);

/// Returns a wide jet that points at the ceiling from the lower middle of the grid.
Fixtures upward_jet(Cells size, float speed);

}  // namespace slosh
