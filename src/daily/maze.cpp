#include "daily/maze.h"

namespace slosh::daily {

// The tree mostly grows from its newest cell, which makes long corridors, and sometimes from an older one,
// which makes branches.
Maze::Maze(const CellGrid& grid, std::size_t start, Rng& rng)
    : start_(start), nodes_(grid.cells.size()), is_open_(grid.borders.size()) {
    nodes_[start].depth = 0;
    for (std::vector<std::size_t> growing{start}; !growing.empty();) {
        const std::size_t index =
            rng.index_below(5) == 0 ? rng.index_below(growing.size()) : growing.size() - 1;
        const std::size_t cell = growing[index];
        std::vector<std::size_t> doors = grid.cells[cell].doors;
        std::erase_if(doors, [&](std::size_t door) { return reaches(grid.borders[door].other(cell)); });
        if (doors.empty()) {
            growing.erase(growing.begin() + static_cast<std::ptrdiff_t>(index));
            continue;
        }
        const std::size_t door = doors[rng.index_below(doors.size())];
        growing.push_back(grid.borders[door].other(cell));
        nodes_[growing.back()] = {nodes_[cell].depth + 1, {door, cell}};
        nodes_[cell].has_child = true;
        is_open_[door] = true;
    }
}

std::vector<std::size_t> Maze::dead_ends() const {
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < nodes_.size(); ++cell) {
        if (nodes_[cell].depth > 0 && !nodes_[cell].has_child) cells.push_back(cell);
    }
    return cells;
}

std::vector<Maze::Step> Maze::walk(std::size_t from, std::size_t to) const {
    std::vector<Step> up;
    std::vector<Step> down;
    while (from != to) {
        if (depth_of(from) >= depth_of(to)) {
            from = up.emplace_back(nodes_[from].to_parent).cell;
        } else {
            down.push_back({nodes_[to].to_parent.door, to});
            to = nodes_[to].to_parent.cell;
        }
    }
    up.insert(up.end(), down.rbegin(), down.rend());
    return up;
}

}  // namespace slosh::daily
