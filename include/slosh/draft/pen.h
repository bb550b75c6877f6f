#pragma once

#include "slosh/geometry/path.h"

namespace slosh {

/// A point that a designer places to draw a curve.
struct Knot {
    DVec2 at;
    /// The tangent towards the next point. If it is unset, a smooth one is chosen.
    std::optional<DVec2> pull = std::nullopt;
};

/// Returns a cubic Bézier spline through the points. A closed spline is also smooth where its ends meet.
Path curve_through(std::span<const Knot> knots, bool closed);

}  // namespace slosh
