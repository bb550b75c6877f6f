#pragma once

#include "slosh/game/rules.h"
#include "slosh/level/replay_writer.h"

#include <functional>
#include <optional>
#include <string_view>

namespace slosh {

struct SolveProgress {
    std::string_view stage;
    int tries = 0;   ///< Moves played so far. The same on every machine, so also a measure of difficulty.
    float home = 0;  ///< The share of the goals' needs that the best game meets.
};

struct SolveOptions {
    std::uint64_t seed = 1;
    int jobs = 1;       ///< Changes the speed, never the result.
    int survivors = 0;  ///< How many of the unsteady copies must win too.

    /// Asked at every tick, from any thread. Once true, it must stay so.
    std::function<bool()> stop = [] { return false; };
    std::function<void(const SolveProgress&)> report = [](const SolveProgress& /*progress*/) {};
};

struct Solution {
    bool found = false;  ///< If not, the rest is of the best attempt.
    Take take;           ///< From playing the script afresh, with no snapshots.
    int ticks = 0;
    Tally tally;                   ///< At the end.
    std::optional<int> survivors;  ///< Where they were asked for and counted.
    int tries = 0;
};

/// Searches for a short script that wins, and that a hand could play. The level must have a goal.
Solution solve(const Level& level, const SolveOptions& options);

}  // namespace slosh
