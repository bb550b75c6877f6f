#pragma once

#include "slosh/field/potential.h"
#include "slosh/geometry/outline.h"

namespace slosh {

/// The contour to trace, and the accuracy to trace it with.
struct Isoline {
    double threshold;

    /// A hole or a gap narrower than this may be missed or closed. The loops are much closer than this to the
    /// true contour.
    double tolerance;
};

/// A record of where the tracer went, for display.
struct Footprints {
    std::vector<Segment> approaches;  ///< The paths from a ball or a hole to the contour.
    std::vector<Vec2> steps;          ///< The steps along the contour.
    std::vector<Vec2> soundings;      ///< The points sampled in the search for holes.
};

struct Tracing {
    Outline outline;  ///< Simple loops that do not touch, with the balls on their left.
    int evaluations = 0;
};

/// Traces the boundaries of the areas where a field is above a threshold. See docs/tracer.md. It always
/// terminates, and gives the same bits on every machine.
Tracing trace(const Potential& field, const Isoline& isoline, Footprints* footprints = nullptr);

}  // namespace slosh
