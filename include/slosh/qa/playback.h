#pragma once

#include "slosh/game/bookmarks.h"
#include "slosh/game/recording.h"
#include "slosh/qa/referee.h"

namespace slosh {

/// A replay in which one can go to any tick. Each call does at most a tick's work, so that a window can stay
/// lively whatever the level's size.
class Playback {
public:
    static constexpr std::size_t usual_memory = 256U << 20U;

    /// Keeps snapshots in about `memory` bytes. With less, a seek takes longer.
    Playback(Replay replay, const LiquidOptions& options, std::size_t memory = usual_memory);

    /// Takes one step towards a tick, or the replay's end. Returns false if it is already there.
    bool approach(int tick);

    /// Plays one more tick out of sight, to make later seeks quick. Returns false if all is known.
    bool scout();

    const Replay& replay() const { return replay_; }
    const Simulation& simulation() const { return shown_; }

    /// It may shrink, until `known` reaches it.
    int length() const { return length_; }
    int known() const { return known_; }

    /// Of the ticks that are known.
    const Verdict& verdict() const { return referee_.verdict(); }

    /// The game up to the simulation's tick.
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
