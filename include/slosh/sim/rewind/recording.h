#pragma once

#include "slosh/level/replay/replay_writer.h"
#include "slosh/sim/simulation.h"

namespace slosh::sim {

/// Records the input of every tick of a run, and a hash of the state once per second and at each waypoint.
class Recording {
public:
    /// The simulation must be at its start.
    explicit Recording(const Simulation& simulation);

    /// Goes on from a run that has not ended, at its last checkpoint.
    Recording(const level::InputTrack& track, const level::Checkpoints& checkpoints);

    /// Call this after each tick. Recording stops when the level ends, or at the maximum length of a replay.
    void add(const level::TickInput& input, const Simulation& simulation);

    /// Discards everything after this tick.
    void truncate(int tick);

    int ticks() const { return inputs_.ticks(); }

    /// Returns the finished recording. `simulation` must be the recorded one, at the last recorded tick or
    /// later.
    level::RecordedRun to_run(const Simulation& simulation) const;

private:
    level::InputLog inputs_;
    std::vector<level::Checkpoints::Entry> checkpoints_;
    level::Outcome outcome_ = level::Outcome::playing;
};

/// A run as it was at one tick, from which play can go on.
struct SavedRun {
    Bytes snapshot;
    Recording recording;
    level::Tilt tilt;
};

/// Returns the time limit, in ticks, for a replay that reached this outcome after `ticks`. A run that has
/// ended gets some spare time, so that a slightly later outcome still passes.
int time_limit_for(level::Outcome outcome, int ticks);

}  // namespace slosh::sim
