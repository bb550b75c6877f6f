#pragma once

#include "slosh/core/pose.h"

#include <cstdint>
#include <vector>

namespace slosh {

/// A closed polygon. The last point joins the first.
using Loop = std::vector<Vec2>;

/// Loops with the solid on their left: anticlockwise around it, clockwise around its holes.
using Outline = std::vector<Loop>;

/// Calls `visit(from, to)` for every edge.
template <class Visit>
void for_each_edge(const Outline& outline, const Visit& visit) {
    for (const Loop& loop : outline) {
        for (std::size_t i = 0; i < loop.size(); ++i) visit(loop[i], loop[(i + 1) % loop.size()]);
    }
}

Loop corners_of(const Box& box);
Box bounds_of(const Outline& outline);

/// The distance to the farthest point.
float reach_from(Vec2 point, const Outline& outline);

/// How an area is spread.
struct Moments {
    double area = 0;  ///< Negative for a clockwise loop.
    DVec2 centre{0};
    double inertia = 0;  ///< About the centre, at density 1.
};

Moments moments_of(const Outline& outline);

/// From a body's own frame to the board.
Outline placed(Outline outline, const Pose& pose);

// These take any loops, filled by the non-zero rule, and give a tidy outline: no crossings, points on a grid
// of 0.01 mm, and one order however the input was written. They throw where the loops are too tangled.
Outline unite(const Outline& loops);
Outline intersect(const Outline& a, const Outline& b);
Outline subtract(const Outline& from, const Outline& taken);

/// As `unite`, but by the even-odd rule.
Outline unite_even_odd(const Outline& loops);

/// A pen whose ends and corners need not be round, as SVG has it.
struct Nib {
    enum class Cap : std::uint8_t { butt, round, square };
    enum class Join : std::uint8_t { miter, round, bevel };

    double radius = 0;
    Cap cap = Cap::butt;
    Join join = Join::miter;
};

/// What it covers along these lines. One that ends where it began is closed.
Outline drawn_with(const Nib& nib, const Outline& lines, double tolerance);

}  // namespace slosh
