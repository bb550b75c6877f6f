#pragma once

#include "slosh/current/plane.h"
#include "slosh/geometry/region.h"

#include <array>

// Walls are faces that are shut: 0 where 1 is open. So a wall may be as thin as it likes.

namespace slosh {

/// All open, but for the grid's edge.
Faces open_faces(Cells size);

/// Whether all four faces of a cell are shut.
inline bool is_solid(const Faces& open, int i) {
    return open.x[i] + open.x[i + 1] + open.y[i] + open.y[i + open.step(1)] == 0;
}

/// Calls `visit(index)` for each neighbour that an open face leads to.
template <class Visit>
void for_each_exit(const Faces& open, int i, const Visit& visit) {
    for (int axis = 0; axis < 2; ++axis) {
        if (open[axis][i] > 0) visit(i - open.step(axis));
        if (open[axis][i + open.step(axis)] > 0) visit(i + open.step(axis));
    }
}

/// What a shape covers of a grid, by index.
struct Footprint {
    std::vector<int> cells;  ///< Whose centres are in it.

    /// On each axis: those of its cells, and any between two centres that it parts. Some are listed twice.
    std::array<std::vector<int>, 2> faces;

    /// The outline is in cells.
    Footprint(const Outline& outline, const Plane<float>& grid);

    void shut(Faces& open) const;
};

}  // namespace slosh
