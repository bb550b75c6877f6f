#include "surface/contour/visited_edges.h"

#include <algorithm>
#include <utility>

namespace slosh::surface {
namespace {

using Cell = glm::vec<2, std::int64_t>;

// A cast is several times faster than `floor`. It rounds towards zero, so an offset makes the value positive.
Cell cell_at(DVec2 position) {
    return position + 1e9;
}

std::uint32_t hash_for(Cell cell, int grid) {
    const std::uint64_t mixed = static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15U +
                                static_cast<std::uint64_t>(cell.y * 64 + grid) * 0xbf58476d1ce4e5b9U;
    return static_cast<std::uint32_t>(mixed >> 32U);
}

}  // namespace

void VisitedEdges::link(int entry) {
    entries_[entry].next = std::exchange(heads_[entries_[entry].hash & (heads_.size() - 1)], entry);
}

// A step is stored in the cell of its midpoint. Every point on the step is within half a cell of the
// midpoint.
void VisitedEdges::add(DVec2 from, DVec2 to) {
    int grid = 0;
    double size = min_cell_size_;
    for (; square(size) < 2 * glm::dot(to - from, to - from); size *= 4) ++grid;
    grids_ = std::max(grids_, grid + 1);
    entries_.push_back({from, to, hash_for(cell_at((from + to) * (0.5 / size)), grid), none});
    link(static_cast<int>(entries_.size()) - 1);
    if (entries_.size() <= heads_.size()) return;
    heads_.assign(4 * heads_.size(), none);
    for (int i = 0; i < std::ssize(entries_); ++i) link(i);
}

bool VisitedEdges::contains(const ContourPoint& point) const {
    double size = min_cell_size_;
    for (int grid = 0; grid < grids_; ++grid, size *= 4) {
        const Cell first = cell_at(point.point / size - 0.5);
        for (const Cell cell : {first, first + Cell(1, 0), first + Cell(0, 1), first + Cell(1, 1)}) {
            for (int i = heads_[hash_for(cell, grid) & (heads_.size() - 1)]; i != none;
                 i = entries_[i].next) {
                if (lies_between(point, entries_[i].from, entries_[i].to)) return true;
            }
        }
    }
    return false;
}

}  // namespace slosh::surface
