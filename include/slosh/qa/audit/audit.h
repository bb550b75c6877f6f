#pragma once

#include "slosh/level/replay/replay.h"
#include "slosh/qa/audit/leak_checker.h"
#include "slosh/sim/score.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace slosh::qa {

/// The result of an audit, which checks that a level can be won, is fair and does not leak.
struct Audit {
    static constexpr double held_seconds = 30;
    static constexpr int min_survivors = 15;

    /// The result of playing the solution, which is the replay beside the level's file.
    struct SolutionResult {
        level::Outcome outcome = level::Outcome::playing;
        int ticks = 0;
        double top_rate = 0;  ///< In degrees per second.
        int survivors = 0;    ///< How many of the unsteady copies win.
        int moves = 0;
    };

    int particles = 0;
    bool sandbox = false;  ///< The level has no goal, so the audit only looks for leaks.
    std::optional<SolutionResult> solution;
    bool idle_wins = false;
    std::vector<level::Tilt> held_tilts;  ///< The constant tilts that were tried.
    std::vector<level::Tilt> held_wins;   ///< The constant tilts that win.
    LeakCounts leaks;                     ///< The highest count of each kind in any run.
    int stuck = 0;
    sim::Medals unearned_medals;  ///< The medals that the level offers but none of its replays earns.

    bool wins() const { return solution && solution->outcome == level::Outcome::won; }
    bool is_playable() const;
    int leaked() const { return leaks.escaped + leaks.buried + leaks.not_finite + leaks.missing; }

    /// Returns an estimate made from the solution, not measured on players. It is 0 without a solution.
    double difficulty() const;

    /// Returns what must be fixed. A held tilt that wins is not a fault, as the level may teach just that.
    std::vector<std::string> faults() const;
};

/// Returns how many times the player must swing the board one way, up to `last_tick`. One move covers at most
/// a quarter turn.
int count_moves(const level::InputTrack& track, int last_tick);

/// Audits a level. `solution` may be null. `report(done, count)` is called after each run.
Audit audit_level(const level::Level& level, const level::Replay* solution, int jobs,
                  const std::function<void(std::size_t, std::size_t)>& report = {},
                  std::span<const level::Replay> medal_runs = {});

}  // namespace slosh::qa
