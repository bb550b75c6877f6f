#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/surface/contour/scalar_field.h"

namespace slosh::surface {

/// The contour to trace, and the accuracy to trace it with.
struct Isoline {
    double threshold;

    /// A hole or a gap narrower than this may be missed or closed. The loops are much closer than this to the
    /// true contour.
    double tolerance;
};

/// A record of where the tracer went, for display.
struct TraceDebug {
    std::vector<Segment> approaches;  ///< The paths from a ball or a hole to the contour.
    std::vector<Vec2> steps;          ///< The steps along the contour.
    std::vector<Vec2> hole_samples;   ///< The points sampled in the search for holes.
};

struct TraceResult {
    geometry::Outline outline;  ///< Simple loops that do not touch, with the balls on their left.
    int evaluations = 0;
};

/// Traces the boundaries of the areas where a field is above a threshold. See docs/methods.md. It always
/// terminates, and gives the same bits on every machine.
TraceResult trace(const ScalarField& field, const Isoline& isoline, TraceDebug* debug = nullptr);

}  // namespace slosh::surface
