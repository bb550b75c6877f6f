#pragma once

#include "slosh/surface/contour/tracer.h"

#include <optional>

namespace slosh::surface {

/// A point on the contour.
struct ContourPoint {
    DVec2 point;
    DVec2 tangent;      ///< A unit vector, with the inside on its left.
    double step_limit;  ///< The contour is one gentle arc for about this distance.
};

/// A disc in which the field is certainly above the threshold.
struct InsideDisc {
    DVec2 centre;
    double radius_squared;  ///< It is negative if there is no such disc.

    /// Returns half the length of the chord at this offset from the centre, or a negative number if the
    /// offset is outside the disc.
    double half_chord(double offset) const {
        const double squared = radius_squared - square(offset);
        return squared < 0 ? -1 : std::sqrt(squared);
    }
};

/// Returns whether a point of the contour lies on the step between two others.
bool lies_between(const ContourPoint& point, DVec2 from, DVec2 to);

/// Finds a field's contour and follows it. A search returns nothing where the contour nearly touches itself
/// at a saddle, because rounding error would decide which branch to take.
class ContourFollower {
public:
    ContourFollower(const ScalarField& field, const Isoline& isoline, TraceDebug* debug)
        : field_(field), isoline_(isoline), debug_(debug) {}

    Sample evaluate(DVec2 point);
    InsideDisc inside_disc_at(DVec2 point, const Sample& sample) const;

    /// Returns the first contour point to the right of a point that is inside.
    std::optional<ContourPoint> find_from_inside(DVec2 inside);

    /// Returns the contour point next to a point that is just outside.
    std::optional<ContourPoint> find_from_outside(DVec2 outside);

    /// Returns the steps around the whole loop, beginning with `start`.
    std::optional<std::vector<ContourPoint>> follow_loop(const ContourPoint& start);

    int evaluations() const { return evaluations_; }

private:
    std::optional<ContourPoint> project(DVec2 point, const Sample& sample, double max_shift) const;
    std::optional<ContourPoint> step(const ContourPoint& from, double length);

    const ScalarField& field_;
    Isoline isoline_;
    TraceDebug* debug_;
    int evaluations_ = 0;
};

}  // namespace slosh::surface
