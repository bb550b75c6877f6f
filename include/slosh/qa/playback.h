#pragma once

#include "slosh/game/bookmarks.h"
#include "slosh/game/recording.h"
#include "slosh/qa/referee.h"

namespace slosh {

/// Plays a replay and can seek to any tick. Each call simulates at most one tick, so the window stays
/// responsive however large the level is.
class Playback {
public:
    static constexpr std::size_t usual_memory = 256U << 20U;

    /// Keeps snapshots in about `memory` bytes. With less, a seek takes longer.
    Playback(Replay replay, const LiquidOptions& options, std::size_t memory = usual_memory);

    /// Takes one step towards `tick`, clamped to the replay's length. Returns false if it is already there.
    bool approach(int tick);

    /// Simulates one more tick in the background, so that later seeks are fast. Returns false if every tick
    /// has been simulated.
    bool scout();

    const Replay& replay() const { return replay_; }
    const Simulation& simulation() const { return shown_; }

    /// Returns the length in ticks. It may shrink until `simulated_ticks` reaches it.
    int length() const { return length_; }
    int known() const { return known_; }

    /// Returns the test result for the ticks that have been simulated so far.
    const Verdict& verdict() const { return referee_.verdict(); }

    /// Returns the recording up to the tick that is shown.
    Recording recording() const;

private:
    void step(Simulation& simulation, int towards);
    void learn(const Simulation& simulation, Tilt tilt, Events events);

    Replay replay_;
    Simulation shown_;
    Simulation scout_;
    Referee referee_;
    Recording recording_;
    int length_;
    int known_ = 0;
    Bookmarks bookmarks_;
};

}  // namespace slosh
