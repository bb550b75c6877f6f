#pragma once

#include "slosh/game/simulation.h"

#include <vector>

namespace slosh {

/// Snapshots at regular intervals through one run, for seeking. The interval doubles whenever they exceed
/// their memory budget.
class Bookmarks {
public:
    Bookmarks(const Simulation& start, int first_stride, std::size_t memory);

    /// Takes a snapshot if one is due at the simulation's current tick.
    void offer(const Simulation& simulation);

    /// Restores the last keyframe at or before `tick` and returns true. Returns false and does nothing if
    /// simulating on from the current state is as fast.
    bool jump_towards(int tick, Simulation& simulation) const;

private:
    int stride_;  ///< In ticks.
    std::size_t memory_;
    std::vector<Bytes> snapshots_;
};

}  // namespace slosh
