#pragma once

#include "slosh/physics/grid/cpu_grid_solver.h"

namespace slosh {

/// Returns the open faces of a grid with `count` walls at random positions and angles. Each wall is thinner
/// than a cell.
physics::MacField thin_walls(physics::CellCoord size, int count, std::uint64_t seed);

/// Returns a wide jet that points at the ceiling from the lower middle of the grid.
physics::Sources upward_jet(physics::CellCoord size, float speed);

}  // namespace slosh
