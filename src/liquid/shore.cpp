#include "shore.h"

namespace slosh {

Shore::Shore(const CapsuleGrid& walls) {
    std::vector<Range> cells;
    for (const Box& cell : walls.busy_cells()) {
        // A cell of the grid lies within one row, and ends where a column ends.
        cells.push_back({CellKey::of(cell.low), CellKey::of({cell.high.x, cell.low.y})});
    }
    std::sort(cells.begin(), cells.end(), [](const Range& a, const Range& b) { return a.begin < b.begin; });
    for (const Range& cell : cells) {
        if (stretches_.empty() || stretches_.back().end < cell.begin) stretches_.push_back(cell);
        stretches_.back().end = cell.end;
    }
}

}  // namespace slosh
