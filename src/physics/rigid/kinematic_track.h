#pragma once

#include "slosh/physics/common/coupling.h"
#include "slosh/physics/common/mechanism.h"

#include <vector>

namespace slosh::physics {

/// Computes the pose and the velocity of a driven body. The drive has its own clock, in ticks, which can stop
/// or run backwards.
class KinematicTrack {
public:
    struct Sample {
        DVec2 offset{0};
        double angle = 0;
        Vec2 velocity{0};
        float angular_velocity = 0;
    };

    explicit KinematicTrack(Drive drive);

    /// Returns the clock's rate for the next tick: 1, 0 or -1. When it is switched off, a slide that does not
    /// repeat goes back, and any other drive pauses.
    int rate_for(int clock, bool on) const;

    /// Returns the state at a `fraction` of the tick that began at `clock`.
    Sample sample_at(int clock, int rate, double fraction) const;

private:
    Drive drive_;
    std::vector<double> length_fractions_;  ///< The fraction of the track's length up to each point.
};

}  // namespace slosh::physics
