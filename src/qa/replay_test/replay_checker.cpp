#include "slosh/qa/replay_test/replay_checker.h"

#include "qa/replay_test/check_measures.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/sim/play.h"

#include <algorithm>
#include <limits>

namespace slosh::qa {
namespace {

constexpr std::size_t max_failure_snapshots = 8;

std::string describe_liquid(const sim::Simulation& simulation) {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const auto percent = [&](int particles) { return 100.0 * particles / std::max(progress.start, 1); };
    std::string text = fmt::format("{:.0f}% of the liquid is left", percent(progress.left));
    for (std::size_t i = 0; i < progress.goals.size(); ++i) {
        const sim::GoalProgress::Goal& goal = progress.goals[i];
        text += fmt::format("; the fill of {} is {:.2f}{}", in_quotes(simulation.level().goals[i].id),
                            goal.needed == 0 ? 1.0 : 1.0 * goal.held / goal.needed,
                            !goal.is_open            ? ", as it waits for another goal"
                            : goal.held > goal.limit ? ", which is over its limit"
                            : goal.pure              ? ""
                                                     : ", and it is not pure enough");
        if (progress.impossible_goal == i && simulation.level().goals[i].body)
            text += ", and its body is gone";
    }
    if (progress.impossible_goal && progress.has_locked_tap)
        text += "; some is in a tap that can no longer be opened";
    if (progress.losing_signal)
        text += fmt::format("; the signal {} lost the level",
                            in_quotes(simulation.level().signals[*progress.losing_signal].id));
    return text;
}

std::string cause_of_mismatch(const level::Checkpoints& recorded, const level::Checkpoints& now) {
    std::string cause;
    const auto add = [&](std::string_view change) {
        cause += fmt::format("{}{}", cause.empty() ? "" : ", and ", change);
    };
    if (recorded.level_digest != now.level_digest) add("the level changed");
    if (recorded.physics_version != now.physics_version)
        add(fmt::format("the physics changed from version {} to {}", recorded.physics_version,
                        now.physics_version));
    if (recorded.tilt_digest != now.tilt_digest) add("the actions or the tilt was edited");
    return cause.empty() ? "the level and the tilt are the same, so the physics changed without a new version"
                         : cause;
}

double distance_from_bounds(const level::Check& check, double value) {
    return std::max(check.min_value.value_or(value) - value, value - check.max_value.value_or(value));
}

}  // namespace

ReplayChecker::ReplayChecker(const level::Replay& replay, const sim::Simulation& simulation)
    : replay_(replay), awaits_outcome_(replay.expect && replay.expect->outcome) {
    result_.checkpoints = {
        sim::physics_version, simulation.level_digest(), level::digest_of(replay.track), {}};
    for (const level::Check& check :
         replay.expect ? std::span(replay.expect->checks) : std::span<const level::Check>()) {
        pending_.push_back({&check, geometry::Region(check.region)});
        if (check.measure == level::Check::Measure::lost && !ledger_) ledger_.emplace(simulation);
        if (check.measure == level::Check::Measure::medal &&
            !sim::medals_offered(replay.level)[*check.subject])
            throw Error(ErrorCode::nothing_to_check, "{}:{}: the level has no such medal", replay.file_name,
                        check.line);
        if (check.when != level::Check::When::by || check.first_tick > 0 ||
            check.measure == level::Check::Measure::event)
            continue;
        if (!check.allows(value_of(pending_.back(), simulation))) continue;
        throw Error(
            ErrorCode::nothing_to_check,
            R"({}:{}: this is true from the start, so "by" has nothing to check; use "at", "always" or "from")",
            replay.file_name, check.line);
    }
    update(simulation, {});
}

void ReplayChecker::update(const sim::Simulation& simulation, sim::Events events) {
    if (finished_) return;
    const int tick = simulation.ticks();
    if (simulation.outcome() != level::Outcome::playing && !ended_at_) ended_at_ = tick;
    if (simulation.outcome() == level::Outcome::won && !score_) score_ = sim::score_of(simulation);
    if (ledger_) ledger_->update(simulation, events);

    if (awaits_outcome_) check_outcome(simulation);
    for (auto pending = pending_.begin(); pending != pending_.end();)
        pending = update_check(*pending, simulation, events) ? pending_.erase(pending) : pending + 1;
    if (replay_.checkpoints) compare_checkpoints(simulation);

    const bool awaits_marks = replay_.checkpoints && next_mark_ < replay_.checkpoints->entries.size() &&
                              !(result_.mismatch && ended_at_);
    const bool awaits_keys =
        !replay_.expect && !replay_.checkpoints && !ended_at_ && tick < replay_.track.last_tick();
    finished_ = !awaits_outcome_ && pending_.empty() && !awaits_marks && !awaits_keys;
    if (finished_ || tick % physics::ticks_per_second == 0)
        result_.checkpoints.entries.push_back({tick, simulation.hash()});
    if (finished_)
        result_.ending = fmt::format("{} at {:.2f} s", level::name_of(simulation.outcome()),
                                     level::seconds_in(ended_at_.value_or(tick)));
}

void ReplayChecker::check_outcome(const sim::Simulation& simulation) {
    const level::Expectation& expect = *replay_.expect;
    awaits_outcome_ = !ended_at_ && simulation.ticks() < expect.within_ticks;
    if (awaits_outcome_ || simulation.outcome() == expect.outcome) return;
    result_.failures.push_back(make_failure(
        simulation, 0,
        fmt::format("expected {} {} {:g} s, but it was {} at {:.2f} s ({})", level::name_of(*expect.outcome),
                    expect.outcome == level::Outcome::playing ? "at" : "within",
                    level::seconds_in(expect.within_ticks), level::name_of(simulation.outcome()),
                    level::seconds_in(simulation.ticks()), describe_liquid(simulation))));
}

bool ReplayChecker::update_check(PendingCheck& pending, const sim::Simulation& simulation,
                                 sim::Events events) {
    const level::Check& check = *pending.check;
    const int tick = simulation.ticks();
    if (tick < check.first_tick) return false;
    const bool ends_with_level = ended_at_ && *ended_at_ >= check.first_tick;
    const bool last =
        check.last_tick ? tick >= *check.last_tick : ends_with_level || tick >= replay_.expect->within_ticks;
    const auto fail = [&](std::string_view verb, double value, int when) {
        result_.failures.push_back(make_failure(
            simulation, check.line,
            fmt::format("expected {}, but it {} {} at {:.2f} s{}", describe(check, replay_.level), verb,
                        describe_value(check, value, simulation), level::seconds_in(when),
                        explain(check, simulation)),
            highlight_for(check, simulation)));
        return true;
    };

    if (check.measure == level::Check::Measure::event) {
        // A count can only rise, so it is judged at the end unless it is already too high.
        pending.events += count_events(check, events);
        if (check.allows(pending.events)) return last;
        return (last || pending.events > check.max_value.value_or(pending.events)) &&
               fail("was", pending.events, tick);
    }
    const double value = value_of(pending, simulation);
    if (check.when == level::Check::When::always)
        return check.allows(value) ? last : fail("was", value, tick);
    if (check.allows(value)) return true;
    if (check.is_flag()) return last && fail(tick == check.first_tick ? "was" : "was still", value, tick);
    if (tick == check.first_tick ||
        distance_from_bounds(check, value) < distance_from_bounds(check, pending.nearest)) {
        pending.nearest = value;
        pending.nearest_tick = tick;
    }
    return last && fail(tick == check.first_tick
                            ? "was"
                            : fmt::format("had by {:.2f} s come no nearer than", level::seconds_in(tick)),
                        pending.nearest, pending.nearest_tick);
}

double ReplayChecker::value_of(const PendingCheck& pending, const sim::Simulation& simulation) const {
    const level::Check& check = *pending.check;
    if (check.measure != level::Check::Measure::medal) return measure(check, pending.region, simulation);
    return score_ && sim::medals_earned(replay_.level, *score_)[*check.subject] ? 1 : 0;
}

std::string ReplayChecker::explain(const level::Check& check, const sim::Simulation& simulation) const {
    if (check.measure == level::Check::Measure::medal) {
        if (!score_) return " (the level was not won)";
        return fmt::format(" (the level was won at {:.2f} s, with {:.1f}% saved and {} of {} stars)",
                           level::seconds_in(score_->ticks), 100 * score_->saved, score_->stars,
                           replay_.level.stars.size());
    }
    if (check.measure != level::Check::Measure::lost) return "";
    std::vector<Loss> losses = ledger_->losses();
    std::erase_if(losses, [&](const Loss& loss) { return loss.liquid != check.liquid; });
    return losses.empty()
               ? ""
               : fmt::format(
                     " ({})",
                     describe_losses(losses, simulation.rules().progress().start_by_material[*check.liquid]));
}

void ReplayChecker::compare_checkpoints(const sim::Simulation& simulation) {
    const std::vector<level::Checkpoints::Entry>& marks = replay_.checkpoints->entries;
    for (; next_mark_ < marks.size() && marks[next_mark_].tick == simulation.ticks(); ++next_mark_) {
        if (result_.mismatch || marks[next_mark_].hash == simulation.hash()) continue;
        result_.mismatch = make_failure(
            simulation, 0,
            fmt::format("the state first differs from its checkpoint at {:.4g} s ({:016x}, not {:016x}): {}",
                        level::seconds_in(simulation.ticks()), simulation.hash(), marks[next_mark_].hash,
                        cause_of_mismatch(*replay_.checkpoints, result_.checkpoints)));
    }
}

TestFailure ReplayChecker::make_failure(const sim::Simulation& simulation, int line, std::string message,
                                        geometry::Outline highlight) const {
    return {simulation.ticks(), line, std::move(message), std::move(highlight),
            result_.failures.size() < max_failure_snapshots ? simulation.snapshot() : Bytes()};
}

TestResult test_replay(const level::Replay& replay, const physics::LiquidOptions& options) {
    sim::Simulation simulation(replay.level, options);
    ReplayChecker checker(replay, simulation);
    const auto check = [&](const level::TickInput&) {
        checker.update(simulation, simulation.events());
        return !checker.finished();
    };
    if (!checker.finished())
        sim::play_until(simulation, replay.track, std::numeric_limits<int>::max(), check,
                        sim::AfterEnd::play_on);
    return checker.result();
}

}  // namespace slosh::qa
