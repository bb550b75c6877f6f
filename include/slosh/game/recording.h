#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/replay_writer.h"

namespace slosh {

/// The tilt of every tick of a game, and a hash of the state at every second.
class Recording {
public:
    /// The simulation must be at its start.
    explicit Recording(const Simulation& simulation);

    /// For after each tick. It stops when the level ends, or at the longest that a replay may be.
    void add(Tilt tilt, const Simulation& simulation);

    /// Forgets all after this tick.
    void cut_to(int tick);

    int ticks() const { return static_cast<int>(tilts_.size()); }

    /// `simulation` is the one that was recorded, at the last tick or later.
    Take take(const Simulation& simulation) const;

private:
    std::vector<Tilt> tilts_;
    std::vector<Checkpoints::Mark> marks_;
    Outcome outcome_ = Outcome::playing;
};

/// How long a replay should allow for an outcome that it reached at this tick. A game that has ended may be a
/// little later without being broken.
int time_allowed_for(Outcome outcome, int ticks);

}  // namespace slosh
