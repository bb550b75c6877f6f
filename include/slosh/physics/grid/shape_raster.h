#pragma once

#include "slosh/geometry/region.h"
#include "slosh/physics/grid/grid.h"

#include <array>

// A wall is a set of closed faces, so it can be thinner than a cell. An open face has the value 1, and a
// closed face has 0.

namespace slosh::physics {

/// Returns faces that are all open, except on the boundary of the grid.
MacField open_faces(CellCoord size);

/// Returns whether all four faces of a cell are closed.
inline bool is_solid(const MacField& open, int i) {
    return open.x[i] + open.x[i + 1] + open.y[i] + open.y[i + open.step(1)] == 0;
}

/// Calls `visit(index)` for each neighbour that an open face leads to.
template <class Visit>
void for_each_open_neighbour(const MacField& open, int i, const Visit& visit) {
    for (int axis = 0; axis < 2; ++axis) {
        if (open[axis][i] > 0) visit(i - open.step(axis));
        if (open[axis][i + open.step(axis)] > 0) visit(i + open.step(axis));
    }
}

/// The indices of the cells and the faces that a shape covers.
struct ShapeRaster {
    std::vector<int> cells;  ///< The cells whose centres are inside the shape.

    /// For each axis, the faces of those cells, and each face where the outline passes between two cell
    /// centres. A face may be listed twice.
    std::array<std::vector<int>, 2> faces;

    /// The outline's coordinates are in cells.
    ShapeRaster(const geometry::Outline& outline, const Grid<float>& grid);

    void close_faces(MacField& open) const;
};

}  // namespace slosh::physics
