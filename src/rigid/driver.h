#pragma once

#include "slosh/core/coupling.h"
#include "slosh/core/mechanism.h"

#include <vector>

namespace slosh {

/// Computes the pose and the velocity of a driven body. The drive has its own clock, in ticks, which can stop
/// or run backwards.
class Driver {
public:
    struct Place {
        DVec2 offset{0};
        double angle = 0;
        Vec2 velocity{0};
        float spin = 0;
    };

    explicit Driver(Drive drive);

    /// Returns the clock's rate for the next tick: 1, 0 or -1. When it is switched off, a slide that does not
    /// repeat goes back, and any other drive pauses.
    int rate_for(int clock, bool on) const;

    /// Returns the state at a `fraction` of the tick that began at `clock`.
    Place place_at(int clock, int rate, double share) const;

private:
    Drive drive_;
    std::vector<double> shares_;  ///< The fraction of the track's length up to each point.
};

}  // namespace slosh
