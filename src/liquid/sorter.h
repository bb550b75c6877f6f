#pragma once

#include "particles.h"

#include <span>
#include <vector>

namespace slosh {

/// One thread's part of a stable radix sort by cell. Its cost does not grow with the board's area.
///
/// Each part owns a range of keys. Few particles leave their part in a substep, so these strays are listed
/// and the rest stay in the cache that has them. The result is the same for any number of parts.
class Sorter {
public:
    explicit Sorter(Vec2 board);

    void reserve(int particles, int strays);

    /// First step. This part owns the keys from `low` up to but not including `high`.
    void survey(const Particles& particles, Range range, int low, int high);

    /// Second step, once all parts have surveyed. `all` includes this one.
    void sort(std::span<const Sorter> all, const Particles& from, Particles& to);

private:
    struct Item {
        int key;
        int index;
    };

    /// Counts the strays that come here. Returns how many particles go to earlier parts.
    int count_strays(std::span<const Sorter> all, const int* keys);
    void order_by_column(std::span<const Sorter> all, const int* keys);

    Range range_;
    int low_ = 0;
    int high_ = 0;
    std::vector<int> strays_;
    std::vector<int> columns_;  ///< Counts, and then where each column's next item goes.
    std::vector<int> rows_;
    std::vector<Item> by_column_;
    std::vector<int> order_;
};

}  // namespace slosh
