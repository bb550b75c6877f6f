#pragma once

#include "surface/contour/contour_follower.h"

#include <cstdint>

namespace slosh::surface {

/// A spatial hash of the contour steps taken so far, so that no loop is followed twice. Step lengths differ
/// by a factor of thousands, so each step goes in a grid whose cell size suits it. All grids share one hash
/// table.
class VisitedEdges {
public:
    explicit VisitedEdges(double min_cell_size) : min_cell_size_(min_cell_size), heads_(1U << 12U, none) {
        entries_.reserve(heads_.size());
    }

    void add(DVec2 from, DVec2 to);
    bool contains(const ContourPoint& point) const;

private:
    struct Entry {
        DVec2 from;
        DVec2 to;
        std::uint32_t hash;
        int next;
    };
    static constexpr int none = -1;

    void link(int entry);

    double min_cell_size_;
    int grids_ = 1;  ///< Each grid's cells are four times as wide as the previous grid's.
    std::vector<int> heads_;
    std::vector<Entry> entries_;
};

}  // namespace slosh::surface
