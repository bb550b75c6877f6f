#pragma once

#include "physics/particles/particles.h"

#include <span>
#include <vector>

namespace slosh::physics {

/// One thread's part of a stable radix sort by cell. Its cost does not grow with the board's area.
///
/// Each part owns a range of keys. Few particles leave their part's range in one substep. Only these migrants
/// are listed for the other parts, and the rest stay in their thread's cache. The result is the same for any
/// number of parts.
class CellSorter {
public:
    explicit CellSorter(Vec2 board_size);

    void reserve(int particles, int migrants);

    /// Runs the first phase, which counts keys and lists migrants. This part owns the keys in [low, high).
    void count_keys(const Particles& particles, Range range, int low, int high);

    /// Runs the second phase, after every part has run `count_keys`. `all` includes this part.
    void sort(std::span<const CellSorter> all, const Particles& from, Particles& to);

private:
    struct Item {
        int key;
        int index;
    };

    /// Counts the migrants that enter this part. Returns how many particles go to earlier parts.
    int count_migrants(std::span<const CellSorter> all, const int* keys);
    void order_by_column(std::span<const CellSorter> all, const int* keys);

    Range range_;
    int low_ = 0;
    int high_ = 0;
    std::vector<int> migrants_;
    std::vector<int> columns_;  ///< First each column's count, then the index for its next item.
    std::vector<int> rows_;
    std::vector<Item> by_column_;
    std::vector<int> order_;
};

}  // namespace slosh::physics
