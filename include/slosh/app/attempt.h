#pragma once

#include "slosh/app/frame_clock.h"
#include "slosh/app/tween.h"
#include "slosh/game/recording.h"
#include "slosh/game/steering.h"

namespace slosh {

/// One level being played, and recorded, in real time.
class Attempt {
public:
    Attempt(Level level, const LiquidOptions& options);

    /// Goes on by the time since the last frame.
    void advance(double seconds, const Intent& intent);
    void restart();

    /// Goes on from another game of this level, which has this recording and this tilt.
    void take_over(const Simulation& game, Recording recording, Tilt tilt);

    void look_through(Lens lens) { tween_.look_through(lens); }

    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }

    /// Between the last two ticks.
    const Moment& moment() const { return tween_.moment(); }

    /// These two stop when the level ends, and start when it ends.
    double seconds_played() const;
    double seconds_since_end() const;

private:
    void begin(Tilt tilt);

    Simulation simulation_;
    Bytes start_;
    Recording recording_;
    Steering steering_;
    FrameClock clock_;
    int ticks_played_ = 0;
    Tween tween_;
};

}  // namespace slosh
