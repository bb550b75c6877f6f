#pragma once

#include "slosh/physics/grid/grid.h"

namespace slosh::physics {

/// One level of the multigrid hierarchy.
struct MultigridLevel {
    MacField weights;              ///< The conductance of each face in the pressure equation.
    Grid<float> inverse_diagonal;  ///< 1 / (the sum of a cell's four weights), or 0 for a solid cell.
    /// The index of each cell's parent in the next coarser level. A solid cell has 0, which is a border cell.
    Grid<int> parents;
};

/// Builds all levels, from the full grid down to a few cells. Each level has half the resolution of the one
/// before.
std::vector<MultigridLevel> build_multigrid(const MacField& open);

}  // namespace slosh::physics
