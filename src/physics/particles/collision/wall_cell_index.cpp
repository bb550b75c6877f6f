#include "physics/particles/collision/wall_cell_index.h"

namespace slosh::physics {

WallCellIndex::WallCellIndex(const geometry::CapsuleGrid& walls, const Aabb& changing, Vec2 board_size) {
    std::vector<Range> cells;
    for (const Aabb& cell : walls.occupied_cells()) {
        // A cell of the grid lies within one row, and ends where a column ends.
        cells.push_back({CellKey::of(cell.low), CellKey::of({cell.high.x, cell.low.y})});
    }
    if (const Aabb box = changing.expanded(walls.reach()).intersection({Vec2(0), board_size}); !box.empty()) {
        for (auto row = static_cast<int>(box.low.y); row <= static_cast<int>(box.high.y); ++row)
            cells.push_back({CellKey::of({box.low.x, row}), CellKey::of({box.high.x, row}) + 1});
    }
    std::sort(cells.begin(), cells.end(), [](const Range& a, const Range& b) { return a.begin < b.begin; });
    for (const Range& cell : cells) {
        if (key_ranges_.empty() || key_ranges_.back().end < cell.begin) key_ranges_.push_back(cell);
        key_ranges_.back().end = std::max(key_ranges_.back().end, cell.end);
    }
}

}  // namespace slosh::physics
