#pragma once

#include "slosh/game/simulation.h"

#include <functional>
#include <memory>
#include <vector>

namespace slosh {

/// Holds one simulation of a level for each thread, so that many inputs can be tried in parallel.
class Rig {
public:
    Rig(Level level, int threads);

    const Level& level() const { return level_; }
    int threads() const { return static_cast<int>(simulations_.size()); }

    /// Returns a simulation to use between calls of `run`. Its state is unspecified.
    Simulation& first() const { return *simulations_.front(); }

    const Bytes& start() const { return start_; }

    /// Works like `run_jobs`. Each job must begin by restoring a snapshot.
    void run(std::size_t count, const std::function<void(std::size_t, Simulation&)>& work,
             const std::function<void(std::size_t)>& report = {});

private:
    Level level_;
    std::vector<std::unique_ptr<Simulation>> simulations_;  ///< Each is created on first use.
    Bytes start_;
};

/// Works like `play_until`, but gives up and returns false as soon as `stop` returns true.
bool play_unless(const std::function<bool()>& stop, Simulation& simulation, const Script& script,
                 int last_tick);

}  // namespace slosh
