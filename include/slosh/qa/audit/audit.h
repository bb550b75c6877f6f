#pragma once

#include "slosh/level/replay/replay.h"
#include "slosh/qa/audit/leak_checker.h"
#include "slosh/sim/score.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace slosh::qa {

/// A machine, a liquid or an action that a win can do without.
struct NeedlessPart {
    static constexpr std::string_view by_solution = "the solution";

    std::string part;         ///< Such as "the fan at (1.0, 2.0)".
    std::string_view player;  ///< Who wins without it: the solution, a held tilt, blind play or the solver.

    std::string describe() const;
};

/// The result of an audit, which checks that a level can be won, is a puzzle, is fair and does not leak.
struct Audit {
    static constexpr double held_seconds = 30;
    static constexpr double min_blind_seconds = 40;
    static constexpr double max_solver_effort = 600;  ///< See Solution.
    static constexpr int min_survivors = 15;

    struct BlindWin {
        std::string description;
        sim::Medals medals;
    };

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
    int blind_tries = 0;
    std::vector<BlindWin> blind_wins;
    std::vector<NeedlessPart> needless_parts;
    bool solver_wins = false;
    double solver_effort = 0;
    sim::Medals offered_medals;
    LeakCounts leaks;  ///< The highest count of each kind in any run.
    int stuck = 0;
    sim::Medals unearned_medals;  ///< The medals that the level offers but none of its replays earns.

    bool wins() const { return solution && solution->outcome == level::Outcome::won; }
    bool is_playable() const;
    int leaked() const { return leaks.escaped + leaks.buried + leaks.not_finite + leaks.missing; }

    double blind_share() const {
        return blind_tries > 0 ? static_cast<double>(blind_wins.size()) / blind_tries : 0;
    }

    /// Returns the medals that any blind win earns.
    sim::Medals blind_medals() const;

    /// Returns a blind win that earns every medal that the level offers, or null.
    const BlindWin* perfect_blind_win() const;

    /// Returns an estimate made from these measures, not measured on players. It is 0 without a solution.
    double difficulty() const;

    /// Returns what must be fixed. A held tilt or blind play that wins is not a fault, as the level may teach
    /// just that.
    std::vector<std::string> faults() const;
};

/// Returns how many times the player must act or swing the board one way, up to `last_tick`. One move covers
/// at most a quarter turn.
int count_moves(const level::InputTrack& track, int last_tick);

/// Audits a level. `solution` may be null. `report` is called often, with the stage and how much of it is
/// done.
Audit audit_level(const level::Level& level, const level::Replay* solution, int jobs,
                  const std::function<void(const std::string&)>& report = {},
                  std::span<const level::Replay> medal_runs = {});

}  // namespace slosh::qa
