#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/replay.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// An expectation or a checkpoint that a replay did not meet.
struct Failure {
    int tick = 0;
    int line = 0;         ///< The check's line in the file, or 0 if no check failed.
    std::string account;  ///< What was expected and what was found, and when.
    Outline place;        ///< The area to highlight in a picture. It may be empty.
    Bytes snapshot;       ///< The state at that tick. Only a replay's first few failures have one.
};

/// The result of running a replay as a test.
struct Verdict {
    std::string ending;             ///< Such as "won at 4.20 s".
    std::vector<Failure> failures;  ///< Failed expectations, which mean that the game is broken.
    std::optional<Failure> drift;   ///< The first checkpoint that differs, if the game has changed.
    Checkpoints checkpoints;        ///< The checkpoints that this run produced.

    bool holds() const { return failures.empty() && !drift; }
};

/// Checks a replay against its expectations and checkpoints, tick by tick, while the caller plays it.
class Referee {
public:
    /// The replay must outlive the checker, and the simulation must be at its start. Throws an Error for a
    /// check that can never fail.
    Referee(const Replay& replay, const Simulation& simulation);

    void watch(const Simulation& simulation, Events events);

    /// Returns true once more ticks cannot change the result.
    bool finished() const { return finished_; }
    const Verdict& verdict() const { return verdict_; }

private:
    struct Open {
        const Check* check;
        Region region;
        int events = 0;
        double nearest = 0;    ///< The value that came nearest to the bounds.
        int nearest_tick = 0;  ///< The tick of that value.
    };

    void watch_outcome(const Simulation& simulation);

    /// Returns true once the check has passed or failed.
    bool decide(Open& open, const Simulation& simulation, Events events);
    void compare_marks(const Simulation& simulation);
    Failure failure(const Simulation& simulation, int line, std::string account, Outline place = {}) const;

    const Replay& replay_;
    bool awaits_outcome_;
    std::vector<Open> open_;
    std::size_t next_mark_ = 0;
    std::optional<int> ended_at_;
    bool finished_ = false;
    Verdict verdict_;
};

/// Plays a replay until its test result is known.
Verdict judge(const Replay& replay, const LiquidOptions& options = {});

}  // namespace slosh
