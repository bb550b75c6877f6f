#pragma once

#include "slosh/core/coupling.h"
#include "slosh/core/mechanism.h"

#include <vector>

namespace slosh {

/// Where a drive has taken its body. The drive has a clock of its own, in ticks, which may stop or run back.
class Driver {
public:
    struct Place {
        DVec2 offset{0};
        double angle = 0;
        Vec2 velocity{0};
        float spin = 0;
    };

    explicit Driver(Drive drive);

    /// How the clock runs in the next tick: a slide that is switched off goes back, and all else waits.
    int rate_for(int clock, bool on) const;

    /// At a `share` of the tick that began at `clock`.
    Place place_at(int clock, int rate, double share) const;

private:
    Drive drive_;
    std::vector<double> shares_;  ///< Of the track's length, up to each of its points.
};

}  // namespace slosh
