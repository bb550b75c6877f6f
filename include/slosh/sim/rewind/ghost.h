#pragma once

#include "slosh/level/replay/input_track.h"
#include "slosh/sim/rewind/seek_snapshots.h"

namespace slosh::sim {

/// An earlier run that is replayed beside the current one, and does not interact with it.
class Ghost {
public:
    static constexpr int max_particles = 12'000;  ///< With more, a second simulation would drop frames.
    static constexpr std::size_t memory_budget = 6'000'000;

    Ghost(level::Level level, level::InputTrack track);

    /// Advances towards `tick`, simulating at most `max_ticks` ticks. After a jump, this may take several
    /// calls.
    void advance_towards(int tick, int max_ticks);

    const Simulation& simulation() const { return simulation_; }

private:
    Simulation simulation_;
    level::InputTrack track_;
    SeekSnapshots seek_snapshots_;
};

}  // namespace slosh::sim
