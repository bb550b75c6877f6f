#pragma once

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
    };

    int particles = 0;
    bool sandbox = false;  ///< Nothing can win, so only leaks are looked for.
    std::optional<Run> solution;
    bool idle_wins = false;
    std::vector<Tilt> held;       ///< The tilts that were tried,
    std::vector<Tilt> held_wins;  ///< and those that win.
    Findings leaks;               ///< The most of each kind in any of the runs.
    int stuck = 0;

    bool wins() const { return solution && solution->outcome == Outcome::won; }
    bool is_playable() const;
    int leaked() const { return leaks.escaped + leaks.buried + leaks.not_finite + leaks.missing; }

    /// What must be mended. A held tilt that wins is no fault: that may be the lesson.
    std::vector<std::string> faults() const;
};

/// `solution` may be null. `report(done, count)` is told of each run.
Audit audit_level(const Level& level, const Replay* solution, int jobs,
                  const std::function<void(std::size_t, std::size_t)>& report = {});

}  // namespace slosh
