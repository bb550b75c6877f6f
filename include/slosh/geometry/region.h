#pragma once

#include "slosh/geometry/outline.h"

#include <span>
#include <vector>

namespace slosh {

/// Answers quickly whether points are inside a tidy outline.
class Region {
public:
    explicit Region(const Outline& outline);

    const Box& bounds() const { return bounds_; }
    bool contains(Vec2 point) const;

    /// Whether any part of a straight move is inside.
    bool meets(Vec2 from, Vec2 to) const;

    /// Where the level line at `y` goes in and out by turns, from left to right.
    std::vector<float> crossings_at(float y) const;

private:
    struct Edge {
        Vec2 low;
        Vec2 high;

        bool spans(float y) const { return low.y <= y && y < high.y; }
        float x_at(float y) const { return low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y)); }
    };

    std::size_t band_at(float y) const;

    Box bounds_;
    std::vector<std::vector<Edge>> bands_;  ///< The edges that reach into each level slice.
    float bands_per_unit_ = 0;
};

}  // namespace slosh
