#include "slosh/qa/referee.h"

#include "measures.h"
#include "slosh/core/error.h"
#include "slosh/core/text.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr std::size_t most_snapshots = 8;

std::string describe_liquid(const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    const auto percent = [&](int particles) { return 100.0 * particles / std::max(tally.start, 1); };
    std::string text = fmt::format("{:.0f}% of the liquid is left", percent(tally.left));
    for (std::size_t i = 0; i < tally.goals.size(); ++i) {
        const Tally::Goal& goal = tally.goals[i];
        text += fmt::format("; the fill of {} is {:.2f}{}", in_quotes(simulation.level().goals[i].id),
                            goal.needed == 0 ? 1.0 : 1.0 * goal.held / goal.needed,
                            goal.pure ? "" : ", and it is not pure enough");
        if (tally.hopeless == i && simulation.level().goals[i].body) text += ", and its body is gone";
    }
    return text;
}

std::string cause_of_drift(const Checkpoints& then, const Checkpoints& now) {
    std::string cause;
    const auto add = [&](std::string_view change) {
        cause += fmt::format("{}{}", cause.empty() ? "" : ", and ", change);
    };
    if (then.level != now.level) add("the level changed");
    if (then.physics != now.physics)
        add(fmt::format("the physics changed from version {} to {}", then.physics, now.physics));
    if (then.tilt != now.tilt) add("the tilt was edited");
    return cause.empty() ? "the level and the tilt are the same, so the physics changed without a new version"
                         : cause;
}

double miss_of(const Check& check, double value) {
    return std::max(check.least.value_or(value) - value, value - check.most.value_or(value));
}

}  // namespace

Referee::Referee(const Replay& replay, const Simulation& simulation)
    : replay_(replay), awaits_outcome_(replay.expect && replay.expect->outcome) {
    verdict_.checkpoints = {physics_version, simulation.level_digest(), digest_of(replay.script), {}};
    for (const Check& check : replay.expect ? std::span(replay.expect->checks) : std::span<const Check>()) {
        open_.push_back({&check, Region(check.region)});
        if (check.when != Check::When::by || check.first_tick > 0 || check.measure == Check::Measure::event)
            continue;
        if (!check.allows(measure(check, open_.back().region, simulation))) continue;
        throw Error(
            Fault::nothing_to_check,
            R"({}:{}: this is true from the start, so "by" has nothing to check; use "at", "always" or "from")",
            replay.file_name, check.line);
    }
    watch(simulation, {});
}

void Referee::watch(const Simulation& simulation, Events events) {
    if (finished_) return;
    const int tick = simulation.ticks();
    if (simulation.outcome() != Outcome::playing && !ended_at_) ended_at_ = tick;

    if (awaits_outcome_) watch_outcome(simulation);
    for (auto open = open_.begin(); open != open_.end();)
        open = decide(*open, simulation, events) ? open_.erase(open) : open + 1;
    if (replay_.checkpoints) compare_marks(simulation);

    const bool awaits_marks = replay_.checkpoints && next_mark_ < replay_.checkpoints->marks.size() &&
                              !(verdict_.drift && ended_at_);
    const bool awaits_keys =
        !replay_.expect && !replay_.checkpoints && !ended_at_ && tick < replay_.script.last_tick();
    finished_ = !awaits_outcome_ && open_.empty() && !awaits_marks && !awaits_keys;
    if (finished_ || tick % ticks_per_second == 0)
        verdict_.checkpoints.marks.push_back({tick, simulation.hash()});
    if (finished_)
        verdict_.ending = fmt::format("{} at {:.2f} s", name_of(simulation.outcome()),
                                      seconds_in(ended_at_.value_or(tick)));
}

void Referee::watch_outcome(const Simulation& simulation) {
    const Expectation& expect = *replay_.expect;
    awaits_outcome_ = !ended_at_ && simulation.ticks() < expect.within_ticks;
    if (awaits_outcome_ || simulation.outcome() == expect.outcome) return;
    verdict_.failures.push_back(
        failure(simulation, 0,
                fmt::format("expected {} {} {:g} s, but it was {} at {:.2f} s ({})", name_of(*expect.outcome),
                            expect.outcome == Outcome::playing ? "at" : "within",
                            seconds_in(expect.within_ticks), name_of(simulation.outcome()),
                            seconds_in(simulation.ticks()), describe_liquid(simulation))));
}

bool Referee::decide(Open& open, const Simulation& simulation, Events events) {
    const Check& check = *open.check;
    const int tick = simulation.ticks();
    if (tick < check.first_tick) return false;
    const bool ends_with_level = ended_at_ && *ended_at_ >= check.first_tick;
    const bool last =
        check.last_tick ? tick >= *check.last_tick : ends_with_level || tick >= replay_.expect->within_ticks;
    const auto fail = [&](std::string_view verb, double value, int when) {
        verdict_.failures.push_back(
            failure(simulation, check.line,
                    fmt::format("expected {}, but it {} {} at {:.2f} s", describe(check, replay_.level), verb,
                                describe_found(check, value, simulation), seconds_in(when)),
                    place_of(check, simulation)));
        return true;
    };

    if (check.measure == Check::Measure::event) {
        // A count can only rise, so it is judged at the end unless it is already too high.
        open.events += count_for(check, events);
        if (check.allows(open.events)) return last;
        return (last || open.events > check.most.value_or(open.events)) && fail("was", open.events, tick);
    }
    const double value = measure(check, open.region, simulation);
    if (check.when == Check::When::always) return check.allows(value) ? last : fail("was", value, tick);
    if (check.allows(value)) return true;
    if (tick == check.first_tick || miss_of(check, value) < miss_of(check, open.nearest)) {
        open.nearest = value;
        open.nearest_tick = tick;
    }
    return last && fail(tick == check.first_tick
                            ? "was"
                            : fmt::format("had by {:.2f} s come no nearer than", seconds_in(tick)),
                        open.nearest, open.nearest_tick);
}

void Referee::compare_marks(const Simulation& simulation) {
    const std::vector<Checkpoints::Mark>& marks = replay_.checkpoints->marks;
    for (; next_mark_ < marks.size() && marks[next_mark_].tick == simulation.ticks(); ++next_mark_) {
        if (verdict_.drift || marks[next_mark_].hash == simulation.hash()) continue;
        verdict_.drift = failure(
            simulation, 0,
            fmt::format("the state first differs from its checkpoint at {:.4g} s ({:016x}, not {:016x}): {}",
                        seconds_in(simulation.ticks()), simulation.hash(), marks[next_mark_].hash,
                        cause_of_drift(*replay_.checkpoints, verdict_.checkpoints)));
    }
}

Failure Referee::failure(const Simulation& simulation, int line, std::string account, Outline place) const {
    return {simulation.ticks(), line, std::move(account), std::move(place),
            verdict_.failures.size() < most_snapshots ? simulation.snapshot() : Bytes()};
}

Verdict judge(const Replay& replay, const LiquidOptions& options) {
    Simulation simulation(replay.level, options);
    Referee referee(replay, simulation);
    while (!referee.finished())
        referee.watch(simulation, simulation.tick(replay.script.at(simulation.ticks())));
    return referee.verdict();
}

}  // namespace slosh
