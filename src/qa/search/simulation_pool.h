#pragma once

#include "slosh/sim/play.h"

#include <functional>
#include <memory>
#include <vector>

namespace slosh::qa {

/// Holds one simulation of a level for each thread, so that many inputs can be tried in parallel.
class SimulationPool {
public:
    SimulationPool(level::Level level, int threads);

    const level::Level& level() const { return level_; }
    int threads() const { return static_cast<int>(simulations_.size()); }

    /// Returns a simulation to use between calls of `run`. Its state is unspecified.
    sim::Simulation& first() const { return *simulations_.front(); }

    const Bytes& start_snapshot() const { return start_snapshot_; }

    /// Works like `ThreadPool::run_jobs`. Each job must begin by restoring a snapshot.
    void run(std::size_t count, const std::function<void(std::size_t, sim::Simulation&)>& work,
             const std::function<void(std::size_t)>& report = {});

private:
    level::Level level_;
    std::vector<std::unique_ptr<sim::Simulation>> simulations_;  ///< Each is created on first use.
    Bytes start_snapshot_;
};

/// Calls `play_until`, and gives up and returns false as soon as `stop` returns true.
bool play_unless_stopped(const std::function<bool()>& stop, sim::Simulation& simulation,
                         const level::InputTrack& track, int last_tick);

}  // namespace slosh::qa
