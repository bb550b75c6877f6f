#pragma once

#include "slosh/app/frame_clock.h"
#include "slosh/game/steering.h"
#include "slosh/render/moment.h"

namespace slosh {

/// One level being played in real time.
class Attempt {
public:
    Attempt(Level level, const LiquidOptions& options);

    /// Goes on by the time since the last frame.
    void advance(double seconds, const Intent& intent);
    void restart();
    void look_through(Lens lens) { moment_.lens = lens; }

    const Simulation& simulation() const { return simulation_; }

    /// Between the last two ticks.
    const Moment& moment() const { return moment_; }

    /// These two stop when the level ends, and start when it ends.
    double seconds_played() const;
    double seconds_since_end() const;

private:
    void blend_moment();

    Simulation simulation_;
    Bytes start_;
    Steering steering_;
    FrameClock clock_;
    int ticks_played_ = 0;
    Tilt tilt_before_{0};
    std::vector<Motion> bodies_before_;
    Moment moment_;
};

}  // namespace slosh
