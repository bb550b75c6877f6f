#pragma once

#include "slosh/geometry/outline.h"

#include <algorithm>
#include <span>
#include <vector>

namespace slosh::geometry {

/// A fast point-in-polygon test for a clean outline. It sorts the edges into horizontal bands.
class Region {
public:
    explicit Region(const Outline& outline);

    const Aabb& bounds() const { return bounds_; }
    bool contains(Vec2 point) const;

    /// Returns whether any part of the segment is inside.
    bool intersects_segment(Vec2 from, Vec2 to) const;

    /// Returns each x at which the horizontal line at `y` enters or leaves the region, from left to right.
    std::vector<float> crossings_at(float y) const;

    /// Returns whether `test` is true of any of the region's corners. Each separate piece has some.
    template <class Test>
    bool any_corner(const Test& test) const {
        return std::any_of(bands_.begin(), bands_.end(), [&](const std::vector<Edge>& band) {
            return std::any_of(band.begin(), band.end(), [&](const Edge& edge) { return test(edge.low); });
        });
    }

private:
    struct Edge {
        Vec2 low;
        Vec2 high;

        bool spans(float y) const { return low.y <= y && y < high.y; }
        float x_at(float y) const { return low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y)); }
    };

    std::size_t band_at(float y) const;

    Aabb bounds_;
    std::vector<std::vector<Edge>> bands_;  ///< The edges that overlap each horizontal band.
    float bands_per_unit_ = 0;
};

}  // namespace slosh::geometry
