#pragma once

#include "slosh/core/vec.h"

#include <limits>
#include <vector>

namespace slosh {

/// What a sum of metaballs is at one point.
struct Probe {
    double value = 0;
    DVec2 slope{0};

    /// At any offset e the sum is at least value + slope·e − sag |e|². That holds for every kernel that is
    /// falling and convex in the square of the distance, and it is what makes the tracer sure.
    double sag = 0;

    /// A step longer than this could pass over a ball.
    double nearest = std::numeric_limits<double>::infinity();
};

/// A sum of metaballs, as the tracer asks about it.
class Potential {
public:
    virtual ~Potential() = default;

    virtual Probe at(DVec2 point) const = 0;

    /// A point within each ball, where the sum is over the threshold. It may leave out a ball that is surely
    /// joined to one that reaches further right.
    virtual std::vector<DVec2> outposts(double threshold) const = 0;
};

}  // namespace slosh
