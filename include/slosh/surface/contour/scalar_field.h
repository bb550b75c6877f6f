#pragma once

#include "slosh/base/vec.h"

#include <limits>
#include <vector>

namespace slosh::surface {

/// The value of a sum of metaballs at one point, with its gradient.
struct Sample {
    double value = 0;
    DVec2 gradient{0};

    /// At any offset e, the field is at least value + gradient·e − curvature |e|². This bound holds for every
    /// kernel that is decreasing and convex in the squared distance. The tracer relies on it to prove that an
    /// area is inside.
    double curvature = 0;

    /// A longer step could pass over a ball.
    double nearest_distance = std::numeric_limits<double>::infinity();
};

/// The interface through which the tracer samples a sum of metaballs.
class ScalarField {
public:
    virtual ~ScalarField() = default;

    virtual Sample at(DVec2 point) const = 0;

    /// Returns a point in each ball where the field is above the threshold. A ball may be left out if it is
    /// certainly connected to one that extends further right.
    virtual std::vector<DVec2> seed_points(double threshold) const = 0;
};

}  // namespace slosh::surface
