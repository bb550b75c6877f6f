#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/replay.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh {

struct Failure {
    int tick = 0;
    int line = 0;         ///< Of a check, or else 0.
    std::string account;  ///< What was expected and what was found, and when.
    Outline place;        ///< Where to look, if anywhere.
    Bytes snapshot;       ///< Of that moment. Only the first few failures of a replay have one.
};

struct Verdict {
    std::string ending;             ///< Such as "won at 4.20 s".
    std::vector<Failure> failures;  ///< Of expectations: the game is broken.
    std::optional<Failure> drift;   ///< The first checkpoint that differs: the game has changed.
    Checkpoints checkpoints;        ///< As they are now.

    bool holds() const { return failures.empty() && !drift; }
};

/// Watches a replay being played, tick by tick, and holds it to what it expects and to its checkpoints.
class Referee {
public:
    /// The replay must outlive this, and the simulation be at its start. Throws where a check cannot fail.
    Referee(const Replay& replay, const Simulation& simulation);

    void watch(const Simulation& simulation, Events events);

    /// Whether more ticks could change the verdict.
    bool finished() const { return finished_; }
    const Verdict& verdict() const { return verdict_; }

private:
    struct Open {
        const Check* check;
        Region region;
        int events = 0;
        double nearest = 0;    ///< The value that came nearest to the bounds,
        int nearest_tick = 0;  ///< and when.
    };

    void watch_outcome(const Simulation& simulation);

    /// Returns whether the check is settled, one way or the other.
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

/// Plays a replay for as long as its verdict needs.
Verdict judge(const Replay& replay, const LiquidOptions& options = {});

}  // namespace slosh
