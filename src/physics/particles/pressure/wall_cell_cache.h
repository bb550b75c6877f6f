#pragma once

#include "physics/particles/collision/solid.h"
#include "physics/particles/disjoint_sets.h"

#include <cstdint>
#include <vector>

namespace slosh::physics {

/// How the fixed walls divide the cells of the pressure mesh. A cell is examined when it is first needed.
class WallCellCache {
public:
    struct Cell {
        bool is_known : 1 = false;
        bool is_split : 1 = false;  ///< Its open space is in several pieces.
        bool is_open_left : 1 = false;
        bool is_open_below : 1 = false;
    };

    explicit WallCellCache(std::size_t cell_count) : cells_(cell_count) {
        pieces_.reserve(std::size_t{side} * side);
    }

    /// `origin` is the cell's lower left corner.
    Cell at(int index, Vec2 origin, const Solid& walls) {
        if (!cells_[index].is_known) cells_[index] = examine(origin, walls);
        return cells_[index];
    }

    void forget(int index) { cells_[index] = {}; }

private:
    Cell examine(Vec2 origin, const Solid& walls);

    static constexpr int side = 6;  ///< Samples are closer than the width of any channel that holds liquid.

    std::vector<Cell> cells_;
    DisjointSets pieces_;
};

/// Returns whether the surface of a solid may cross the cell whose lower left corner is `origin`.
bool may_cross_cell(const Solid& solid, Vec2 origin);

}  // namespace slosh::physics
