#pragma once

#include "slosh/sim/simulation.h"

#include <vector>

namespace slosh::sim {

/// Snapshots at regular intervals through one run, for seeking. The interval doubles whenever they exceed
/// their memory budget.
class SeekSnapshots {
public:
    SeekSnapshots(const Simulation& start, int first_interval, std::size_t memory_budget);

    /// Takes a snapshot if one is due at the simulation's current tick.
    void capture_if_due(const Simulation& simulation);

    /// Restores the last snapshot at or before `tick` and returns true. Returns false and does nothing if
    /// simulating on from the current state is as fast.
    bool seek_towards(int tick, Simulation& simulation) const;

private:
    int interval_;  ///< In ticks.
    std::size_t memory_budget_;
    std::vector<Bytes> snapshots_;
};

}  // namespace slosh::sim
