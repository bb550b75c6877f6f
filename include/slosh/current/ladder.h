#pragma once

#include "slosh/current/plane.h"

namespace slosh {

/// One level of the multigrid hierarchy.
struct Rung {
    Faces weights;         ///< The conductance of each face in the pressure equation.
    Plane<float> inverse;  ///< 1 / (the sum of a cell's four weights), or 0 for a solid cell.
    /// The index of each cell's parent in the next coarser level. A solid cell has 0, which is a border cell.
    Plane<int> parents;
};

/// Builds all levels, from the full grid down to a few cells. Each level has half the resolution of the one
/// before.
std::vector<Rung> ladder_for(const Faces& open);

}  // namespace slosh
