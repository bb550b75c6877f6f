#pragma once

#include "slosh/game/score.h"
#include "slosh/level/replay.h"
#include "slosh/qa/inspector.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// Whether a level is winnable, fair and watertight.
struct Audit {
    static constexpr double held_seconds = 30;
    static constexpr int fewest_survivors = 15;

    /// Of the replay that lies beside the level.
    struct Run {
        Outcome outcome = Outcome::playing;
        int ticks = 0;
        double top_rate = 0;  ///< Degrees a second.
        int survivors = 0;    ///< Among the unsteady copies.
        int moves = 0;
    };

    int particles = 0;
    bool sandbox = false;  ///< Nothing can win, so only leaks are looked for.
    std::optional<Run> solution;
    bool idle_wins = false;
    std::vector<Tilt> held;       ///< The tilts that were tried,
    std::vector<Tilt> held_wins;  ///< and those that win.
    Findings leaks;               ///< The most of each kind in any of the runs.
    int stuck = 0;
    Medals unearned;  ///< That it offers, and that none of its replays wins.

    bool wins() const { return solution && solution->outcome == Outcome::won; }
    bool is_playable() const;
    int leaked() const { return leaks.escaped + leaks.buried + leaks.not_finite + leaks.missing; }

    /// An estimate from the solution, and no player's experience. 0 if it has none.
    double difficulty() const;

    /// What must be mended. A held tilt that wins is no fault: that may be the lesson.
    std::vector<std::string> faults() const;
};

/// How many times a hand must swing the board one way, up to this tick. A quarter turn is a move.
int moves_in(const Script& script, int last_tick);

/// `solution` may be null. `report(done, count)` is told of each run.
Audit audit_level(const Level& level, const Replay* solution, int jobs,
                  const std::function<void(std::size_t, std::size_t)>& report = {},
                  std::span<const Replay> medal_runs = {});

}  // namespace slosh
