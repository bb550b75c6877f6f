#pragma once

#include "slosh/app/frame_clock.h"
#include "slosh/app/spectacle.h"
#include "slosh/game/ghost.h"
#include "slosh/game/history.h"
#include "slosh/game/recording.h"
#include "slosh/game/score.h"
#include "slosh/game/steering.h"

namespace slosh {

/// One level being played, recorded and rewound, in real time.
class Attempt {
public:
    Attempt(Level level, const LiquidOptions& options);

    /// Goes on by the time since the last frame. After a loss it slows to a halt.
    void advance(double seconds, const Intent& intent, double speed = 1);

    /// Goes back instead, and the longer it does, the faster.
    void rewind(double seconds);

    /// For a frame in which it does neither.
    void hold() { seconds_rewinding_ = 0; }
    void restart();

    /// Goes on from another game of this level, which has this recording and this tilt.
    void take_over(const Simulation& game, Recording recording, Tilt tilt);

    /// Shows this run as a ghost, or none.
    void race(const std::optional<Script>& run);

    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }
    const History& history() const { return history_; }
    Spectacle& spectacle() { return spectacle_; }
    const Moment& moment() const { return spectacle_.moment(); }

    /// Once it is won.
    const std::optional<Score>& score() const { return score_; }

    /// Counts the changes to the recording.
    int edition() const { return edition_; }

    /// The game's time, which stops when the level ends.
    double seconds_played() const { return seconds_in(recording_.ticks()); }

    /// Real time.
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
