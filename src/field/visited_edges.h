#pragma once

#include "walker.h"

#include <cstdint>

namespace slosh {

/// Remembers the steps that were taken, so that no loop is walked twice. Steps differ in length by thousands
/// of times, so each goes in a grid of cells that suit it, and the grids share one hash table.
class VisitedEdges {
public:
    explicit VisitedEdges(double least_cell) : least_cell_(least_cell), heads_(1U << 12U, none) {
        entries_.reserve(heads_.size());
    }

    void add(DVec2 from, DVec2 to);
    bool passes(const Foothold& point) const;

private:
    struct Entry {
        DVec2 from;
        DVec2 to;
        std::uint32_t hash;
        int next;
    };
    static constexpr int none = -1;

    void link(int entry);

    double least_cell_;
    int grids_ = 1;  ///< Each has cells four times as wide as the last.
    std::vector<int> heads_;
    std::vector<Entry> entries_;
};

}  // namespace slosh
