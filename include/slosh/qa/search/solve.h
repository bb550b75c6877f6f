#pragma once

#include "slosh/level/replay/replay_writer.h"
#include "slosh/qa/search/aim.h"

#include <functional>
#include <limits>
#include <optional>
#include <string_view>

namespace slosh::qa {

/// The state of a running search, for display.
struct SolveProgress {
    std::string_view stage;
    int tries = 0;        ///< Moves played so far.
    float goal_fill = 0;  ///< How full the goals are in the best attempt, from 0 to 1.
};

struct SolveOptions {
    std::uint64_t seed = 1;
    int jobs = 1;       ///< Changes the speed, never the result.
    int survivors = 0;  ///< How many of a fresh set of unsteady copies must win too.

    /// Is polled at every tick, from any thread. Once it returns true, it must keep returning true.
    std::function<bool()> stop = [] { return false; };
    std::function<void(const SolveProgress&)> report = [](const SolveProgress& /*progress*/) {};

    Aim aim{};
    std::optional<level::InputTrack> old_solution{};  ///< It is kept if it still serves, or else repaired.
    double max_effort = std::numeric_limits<double>::infinity();
    bool shortens = true;
};

struct Solution {
    bool found = false;      ///< If false, the other fields describe the best attempt.
    level::RecordedRun run;  ///< Recorded by playing the track from the start, with no snapshots.
    int ticks = 0;
    sim::GoalProgress goal_progress;  ///< At the last tick.
    sim::Medals medals;
    int stars = 0;
    std::optional<int> survivors;  ///< How many unsteady copies win, if they were counted.
    int tries = 0;

    /// What the search cost, in seconds of play of the level. It is the same on every machine.
    double effort = 0;
};

/// Searches for a short input track that wins and that a person could play. The level must have a goal.
Solution solve(const level::Level& level, const SolveOptions& options);

}  // namespace slosh::qa
