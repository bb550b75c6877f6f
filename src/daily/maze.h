#pragma once

#include "daily/cell_grid.h"

namespace slosh::daily {

/// A tree of open doors through a grid's cells, with its root where the player starts.
class Maze {
public:
    /// One move of a walk: through a door, into a cell.
    struct Step {
        std::size_t door;
        std::size_t cell;
    };

    Maze(const CellGrid& grid, std::size_t start, Rng& rng);

    std::size_t start() const { return start_; }
    bool reaches(std::size_t cell) const { return nodes_[cell].depth >= 0; }
    bool is_open(std::size_t border) const { return is_open_[border]; }

    /// Returns how many steps a cell is from the start.
    int depth_of(std::size_t cell) const { return nodes_[cell].depth; }

    std::vector<std::size_t> dead_ends() const;

    /// Returns the only walk between two cells that the maze reaches.
    std::vector<Step> walk(std::size_t from, std::size_t to) const;

private:
    struct Node {
        int depth = -1;
        Step to_parent{};
        bool has_child = false;
    };

    std::size_t start_;
    std::vector<Node> nodes_;
    std::vector<bool> is_open_;
};

}  // namespace slosh::daily
