#pragma once

#include "slosh/app/frame_clock.h"
#include "slosh/app/spectacle.h"
#include "slosh/game/ghost.h"
#include "slosh/game/history.h"
#include "slosh/game/recording.h"
#include "slosh/game/score.h"
#include "slosh/game/steering.h"

namespace slosh {

/// Plays, records and rewinds one level in real time.
class Attempt {
public:
    Attempt(Level level, const LiquidOptions& options);

    /// Advances by the time since the last frame. After a loss, the simulation slows to a halt.
    void advance(double seconds, const Intent& intent, double speed = 1);

    /// Rewinds instead of advancing. The longer the rewind lasts, the faster it goes.
    void rewind(double seconds);

    /// Call this in a frame that neither advances nor rewinds.
    void hold() { seconds_rewinding_ = 0; }
    void restart();

    /// Continues from another simulation of this level, given its recording and its current tilt.
    void take_over(const Simulation& game, Recording recording, Tilt tilt);

    /// Shows this input track as a ghost. Without a track, it removes the ghost.
    void race(const std::optional<Script>& run);

    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }
    const History& history() const { return history_; }
    Spectacle& spectacle() { return spectacle_; }
    const Moment& moment() const { return spectacle_.moment(); }

    /// Returns the score, which is empty until the level is won.
    const std::optional<Score>& score() const { return score_; }

    /// Returns a counter that grows whenever the recording changes.
    int edition() const { return edition_; }

    /// Returns the simulated time, which stops when the level ends.
    double seconds_played() const { return seconds_in(recording_.ticks()); }

    /// Returns the real time since the level ended.
    double seconds_since_end() const { return seconds_since_end_; }

private:
    void begin(Tilt tilt);
    void tick(const Intent& intent);
    void show_ghost(int ticks);

    Stopwatch* stopwatch_;
    Simulation simulation_;
    Bytes start_;
    Recording recording_;
    History history_;
    Steering steering_;
    Spectacle spectacle_;
    std::optional<Ghost> ghost_;
    std::optional<Score> score_;
    FrameClock clock_;
    int edition_ = 0;
    double seconds_since_end_ = 0;
    double seconds_rewinding_ = 0;
};

}  // namespace slosh
