#pragma once

#include "daily/recipe.h"
#include "slosh/geometry/outline.h"

#include <array>

namespace slosh::daily {

/// The cells of a tray, which are the Voronoi cells of a lattice.
struct CellGrid {
    struct Cell {
        Vec2 centre;
        geometry::Loop corners;
        std::vector<std::size_t> doors{};  ///< Its borders that are wide enough to pass.
    };

    /// The line that two cells share.
    struct Border {
        std::array<std::size_t, 2> cells;
        Segment line;

        std::size_t other(std::size_t cell) const { return cells[0] + cells[1] - cell; }
        Vec2 middle() const { return (line.from + line.to) / 2.0f; }
    };

    Vec2 size;
    std::vector<Cell> cells;
    std::vector<Border> borders;

    /// The tray has room for `columns` by `rows` square cells.
    CellGrid(Lattice lattice, int columns, int rows, Rng& rng);
};

}  // namespace slosh::daily
