#pragma once

#include "slosh/level/replay/replay.h"
#include "slosh/qa/audit/loss_ledger.h"
#include "slosh/sim/score.h"
#include "slosh/sim/simulation.h"

#include <optional>
#include <string>
#include <vector>

namespace slosh::qa {

/// An expectation or a checkpoint that a replay did not meet.
struct TestFailure {
    int tick = 0;
    int line = 0;                 ///< The check's line in the file, or 0 if no check failed.
    std::string message;          ///< What was expected and what was found, and when.
    geometry::Outline highlight;  ///< The area to highlight in a picture. It may be empty.
    Bytes snapshot;               ///< The state at that tick. Only a replay's first few failures have one.
};

/// The result of running a replay as a test.
struct TestResult {
    std::string ending;                   ///< Such as "won at 4.20 s".
    std::vector<TestFailure> failures;    ///< Failed expectations, which mean that the game is broken.
    std::optional<TestFailure> mismatch;  ///< The first checkpoint that differs, if the game has changed.
    level::Checkpoints checkpoints;       ///< The checkpoints that this run produced.

    bool passed() const { return failures.empty() && !mismatch; }
};

/// Checks a replay against its expectations and checkpoints, tick by tick, while the caller plays it.
class ReplayChecker {
public:
    /// The replay must outlive the checker, and the simulation must be at its start. Throws an Error for a
    /// check that can never fail.
    ReplayChecker(const level::Replay& replay, const sim::Simulation& simulation);

    void update(const sim::Simulation& simulation, sim::Events events);

    /// Returns true once more ticks cannot change the result.
    bool finished() const { return finished_; }
    const TestResult& result() const { return result_; }

private:
    struct PendingCheck {
        const level::Check* check;
        geometry::Region region;
        int events = 0;
        double nearest = 0;    ///< The value that came nearest to the bounds.
        int nearest_tick = 0;  ///< The tick of that value.
    };

    void check_outcome(const sim::Simulation& simulation);

    /// Returns true once the check has passed or failed.
    bool update_check(PendingCheck& pending, const sim::Simulation& simulation, sim::Events events);
    double value_of(const PendingCheck& pending, const sim::Simulation& simulation) const;

    /// Returns what a failure's message adds about its cause.
    std::string explain(const level::Check& check, const sim::Simulation& simulation) const;
    void compare_checkpoints(const sim::Simulation& simulation);
    TestFailure make_failure(const sim::Simulation& simulation, int line, std::string message,
                             geometry::Outline highlight = {}) const;

    const level::Replay& replay_;
    bool awaits_outcome_;
    std::vector<PendingCheck> pending_;
    std::size_t next_mark_ = 0;
    std::optional<int> ended_at_;
    std::optional<sim::Score> score_;   ///< As it was in the tick of the win.
    std::optional<LossLedger> ledger_;  ///< It is kept only for a `lost` check.
    bool finished_ = false;
    TestResult result_;
};

/// Plays a replay until its test result is known.
TestResult test_replay(const level::Replay& replay, const physics::LiquidOptions& options = {});

}  // namespace slosh::qa
