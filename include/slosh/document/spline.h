#pragma once

#include "slosh/geometry/path.h"

namespace slosh::document {

/// A point that a designer places to draw a curve.
struct ControlPoint {
    DVec2 at;
    /// The tangent towards the next point. If it is unset, a smooth one is chosen.
    std::optional<DVec2> tangent = std::nullopt;
};

/// Returns a cubic Bézier spline through the points. A closed spline is also smooth where its ends meet.
geometry::Path curve_through(std::span<const ControlPoint> points, bool closed);

}  // namespace slosh::document
