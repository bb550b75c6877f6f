#pragma once

#include "slosh/field/tracer.h"

#include <optional>

namespace slosh {

/// A point on the edge.
struct Foothold {
    DVec2 point;
    DVec2 way;     ///< A unit vector, with the inside on its left.
    double reach;  ///< The edge is one gentle arc for about so far.
};

/// A disc in which the field is surely over the threshold.
struct Cover {
    DVec2 centre;
    double radius_squared;  ///< Negative if there is none.

    /// Half its chord at so far from the centre, or a negative number.
    double half_chord(double aside) const {
        const double squared = radius_squared - square(aside);
        return squared < 0 ? -1 : std::sqrt(squared);
    }
};

/// Whether a point of the edge lies on the step between two others.
bool lies_between(const Foothold& point, DVec2 from, DVec2 to);

/// Finds the edge of a field, and follows it. Each of these gives up, with nothing, where the edge all but
/// meets itself at a saddle, so that rounding would choose the way.
class Walker {
public:
    Walker(const Potential& field, const Isoline& isoline, Footprints* footprints)
        : field_(field), isoline_(isoline), footprints_(footprints) {}

    Probe probe(DVec2 point);
    Cover cover_from(DVec2 point, const Probe& probe) const;

    /// The first edge to the right of a point inside.
    std::optional<Foothold> leave(DVec2 inside);

    /// The edge that is just beside a point outside.
    std::optional<Foothold> climb(DVec2 outside);

    /// The steps of the loop, from `start` on.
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
