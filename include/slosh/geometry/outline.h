#pragma once

#include "slosh/base/pose.h"

#include <cstdint>
#include <vector>

namespace slosh::geometry {

/// A closed polygon. The last point joins the first.
using Loop = std::vector<Vec2>;

/// A set of loops with the solid on their left. They run anticlockwise around the solid and clockwise around
/// its holes.
using Outline = std::vector<Loop>;

/// Calls `visit(from, to)` for every edge.
template <class Visit>
void for_each_edge(const Outline& outline, const Visit& visit) {
    for (const Loop& loop : outline) {
        for (std::size_t i = 0; i < loop.size(); ++i) visit(loop[i], loop[(i + 1) % loop.size()]);
    }
}

Loop corners_of(const Aabb& box);
Aabb bounds_of(const Outline& outline);

/// Returns the distance from `point` to the farthest point of the outline.
float bounding_radius(Vec2 point, const Outline& outline);

/// The area, the centroid and the moment of inertia of an outline.
struct AreaMoments {
    double area = 0;  ///< It is negative for a clockwise loop.
    DVec2 centroid{0};
    double inertia = 0;  ///< About the centroid, at density 1.
};

AreaMoments moments_of(const Outline& outline);

inline double area_of(const Outline& outline) {
    return moments_of(outline).area;
}

/// Transforms an outline from a body's local frame to world space.
Outline transformed(Outline outline, const Pose& pose);

// These operations accept any loops, filled by the non-zero rule, and return a clean outline. A clean outline
// has no crossings, its points lie on a 0.01 mm grid, and their order does not depend on the order of the
// input. The operations throw if the loops are too complex.
Outline unite(const Outline& loops);
Outline intersect(const Outline& a, const Outline& b);
Outline subtract(const Outline& from, const Outline& removed);

/// This is `unite` with the even-odd fill rule.
Outline unite_even_odd(const Outline& loops);

}  // namespace slosh::geometry
