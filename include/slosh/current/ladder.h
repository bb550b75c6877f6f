#pragma once

#include "slosh/current/plane.h"

namespace slosh {

/// One grid of the multigrid.
struct Rung {
    Faces weights;         ///< How easily pressure passes each face.
    Plane<float> inverse;  ///< Of the sum of a cell's four; 0 for a solid one.
    Plane<int> parents;    ///< Each cell's index in the next rung. It is 0, in the ring, for a solid one.
};

/// From the grid itself down to a few cells, each rung half as fine as the last.
std::vector<Rung> ladder_for(const Faces& open);

}  // namespace slosh
