#pragma once

#include "slosh/field/potential.h"
#include "slosh/geometry/outline.h"

namespace slosh {

struct Isoline {
    double threshold;

    /// A hole or a gap that is narrower than this may be missed, or closed. The loops are much nearer than it
    /// to the true line.
    double tolerance;
};

/// Where the tracer went, for those who would watch it.
struct Footprints {
    std::vector<Segment> approaches;  ///< From a ball or a hollow to the edge.
    std::vector<Vec2> steps;          ///< Along the edge.
    std::vector<Vec2> soundings;      ///< Within it, for holes.
};

struct Tracing {
    Outline outline;  ///< Simple loops that do not touch, with the balls on their left.
    int evaluations = 0;
};

/// Walks round the parts of a field that are over a threshold; docs/tracer.md explains it. It always ends,
/// and gives the same bits on every machine.
Tracing trace(const Potential& field, const Isoline& isoline, Footprints* footprints = nullptr);

}  // namespace slosh
