#pragma once

#include "slosh/game/simulation.h"

#include <functional>
#include <memory>
#include <vector>

namespace slosh {

/// Simulations of one level, one for each thread, on which to try many things at once.
class Rig {
public:
    Rig(Level level, int threads);

    const Level& level() const { return level_; }
    int threads() const { return static_cast<int>(simulations_.size()); }

    /// For use between calls of `run`. It is in no particular state.
    Simulation& first() const { return *simulations_.front(); }

    const Bytes& start() const { return start_; }

    /// As `run_jobs`. Each job must begin by restoring a snapshot.
    void run(std::size_t count, const std::function<void(std::size_t, Simulation&)>& work,
             const std::function<void(std::size_t)>& report = {});

private:
    Level level_;
    std::vector<std::unique_ptr<Simulation>> simulations_;  ///< Made when they are first needed.
    Bytes start_;
};

/// As `play_until`, but it gives up and returns false as soon as `stop` says so.
bool play_unless(const std::function<bool()>& stop, Simulation& simulation, const Script& script,
                 int last_tick);

}  // namespace slosh
