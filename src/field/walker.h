#pragma once

#include "slosh/field/tracer.h"

#include <optional>

namespace slosh {

/// A point on the contour.
struct Foothold {
    DVec2 point;
    DVec2 way;     ///< A unit vector, with the inside on its left.
    double reach;  ///< The contour is one gentle arc for about this distance.
};

/// A disc in which the field is certainly above the threshold.
struct Cover {
    DVec2 centre;
    double radius_squared;  ///< It is negative if there is no such disc.

    /// Returns half the length of the chord at this offset from the centre, or a negative number if the
    /// offset is outside the disc.
    double half_chord(double aside) const {
        const double squared = radius_squared - square(aside);
        return squared < 0 ? -1 : std::sqrt(squared);
    }
};

/// Returns whether a point of the contour lies on the step between two others.
bool lies_between(const Foothold& point, DVec2 from, DVec2 to);

/// Finds a field's contour and follows it. A search returns nothing where the contour nearly touches itself
/// at a saddle, because rounding error would decide which branch to take.
class Walker {
public:
    Walker(const Potential& field, const Isoline& isoline, Footprints* footprints)
        : field_(field), isoline_(isoline), footprints_(footprints) {}

    Probe probe(DVec2 point);
    Cover cover_from(DVec2 point, const Probe& probe) const;

    /// Returns the first contour point to the right of a point that is inside.
    std::optional<Foothold> leave(DVec2 inside);

    /// Returns the contour point next to a point that is just outside.
    std::optional<Foothold> climb(DVec2 outside);

    /// Returns the steps around the whole loop, beginning with `start`.
    std::optional<std::vector<Foothold>> go_round(const Foothold& start);

    int evaluations() const { return evaluations_; }

private:
    std::optional<Foothold> settle(DVec2 point, const Probe& there, double most_shift) const;
    std::optional<Foothold> step(const Foothold& from, double length);

    const Potential& field_;
    Isoline isoline_;
    Footprints* footprints_;
    int evaluations_ = 0;
};

}  // namespace slosh
