#include "qa/audit/needless_parts.h"

#include "qa/search/track_edits.h"
#include "slosh/base/text.h"
#include "slosh/base/thread_pool.h"
#include "slosh/sim/play.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace slosh::qa {
namespace {

constexpr int grace_ticks = 3 * physics::ticks_per_second;

/// A way to do without one part. It changes either the level or the input.
struct Removal {
    std::string part;
    std::function<void(level::Level&)> from_level = {};
    std::function<void(level::InputTrack&)> from_track = {};
    bool is_of_solution = false;
};

std::string named_by_place(std::string_view kind, Vec2 place) {
    return fmt::format("the {} at ({:.1f}, {:.1f})", kind, place.x, place.y);
}

template <class Element>
std::function<void(level::Level&)> erasing(std::vector<Element> level::Level::*list, std::size_t index) {
    return [=](level::Level& level) {
        (level.*list).erase((level.*list).begin() + static_cast<std::ptrdiff_t>(index));
    };
}

template <class Command, class Test>
std::function<void(level::InputTrack&)> erasing_commands(Test test) {
    return [=](level::InputTrack& track) {
        std::erase_if(track.commands, [&](const level::TimedCommand& timed) {
            const auto* const command = std::get_if<Command>(&timed.command);
            return command != nullptr && test(*command);
        });
    };
}

void fix_in_place(level::Body& body) {
    body.drive = physics::Drive();
    body.joint.reset();
    body.when.reset();
    body.strength.reset();
}

void add_machines(const level::Level& level, std::vector<Removal>& removals) {
    for (std::size_t i = 0; i < level.zones.size(); ++i)
        removals.push_back(
            {named_by_place(level.zones[i].def->name, geometry::bounds_of(level.zones[i].outline).centre()),
             erasing(&level::Level::zones, i)});
    for (std::size_t i = 0; i < level.pipes.size(); ++i)
        removals.push_back({named_by_place("pipe", level.pipes[i].inlet), erasing(&level::Level::pipes, i)});
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const level::Body& body = level.bodies[i];
        // A body that rides on another is a part of that machine.
        if (body.joint && body.joint->base) continue;
        removals.push_back({"the motion of " + in_quotes(body.id),
                            [i](level::Level& changed) { fix_in_place(changed.bodies[i]); }});
    }
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        if (signal.kind > level::Signal::Kind::turned || signal.loses) continue;
        removals.push_back({"the signal " + in_quotes(signal.id),
                            [i](level::Level& changed) { changed.signals[i].threshold = 1e9f; }});
    }
}

void add_liquids(const level::Level& level, std::vector<Removal>& removals) {
    for (physics::MaterialId id = 0; id < level.liquid_count(); ++id) {
        if (!physics::has_material(level.supplied_materials(), id)) continue;
        removals.push_back(
            {"the " + level.liquids[id].id, [id](level::Level& changed) {
                 std::erase_if(changed.pools, [&](const auto& pool) { return pool.second.id() == id; });
                 std::erase_if(changed.taps, [&](const level::Tap& tap) { return tap.material.id() == id; });
             }});
    }
}

void add_actions(const level::Level& level, const level::InputTrack& solution,
                 std::vector<Removal>& removals) {
    const auto any = [](const auto&) { return true; };
    if (!level.sand.empty()) removals.push_back({"digging", {}, erasing_commands<level::Dig>(any)});
    if (level.has_cuttable_ropes()) removals.push_back({"cutting", {}, erasing_commands<level::Cut>(any)});
    for (const level::Signal& signal : level.signals) {
        if (signal.kind != level::Signal::Kind::button) continue;
        removals.push_back({"the button " + in_quotes(signal.id),
                            {},
                            erasing_commands<level::Press>(
                                [id = signal.id](const level::Press& press) { return press.button == id; })});
    }
    const std::vector<Action> actions = actions_in(solution);
    for (std::size_t i = 0; i < actions.size() && actions.size() > 1; ++i) {
        const level::TimedCommand& first = solution.commands[actions[i].front()];
        const std::string_view kind = std::holds_alternative<level::Dig>(first.command)   ? "dig"
                                      : std::holds_alternative<level::Cut>(first.command) ? "cut"
                                                                                          : "press";
        removals.push_back({fmt::format("the {} at {:.1f} s", kind, level::seconds_in(first.tick)),
                            {},
                            [action = actions[i]](level::InputTrack& track) {
                                track = without_action(std::move(track), action);
                            },
                            true});
    }
}

std::optional<NeedlessPart> try_without(const Removal& removal, level::Level level,
                                        std::span<const KnownWin> wins, const sim::GoalProgress& original) {
    if (removal.from_level) removal.from_level(level);
    sim::Simulation simulation(std::move(level));
    // A goal that asks for a share of its liquid would ask for nothing once that is gone.
    for (std::size_t i = 0; i < original.goals.size(); ++i) {
        if (simulation.rules().progress().goals[i].needed < original.goals[i].needed * 9 / 10)
            return std::nullopt;
    }
    const Bytes start = simulation.snapshot();
    for (const KnownWin& win : wins) {
        if (removal.is_of_solution && win.player != NeedlessPart::by_solution) continue;
        level::InputTrack track = win.track;
        if (removal.from_track) removal.from_track(track);
        simulation.restore(start);
        sim::play_until(simulation, track, win.ticks + grace_ticks);
        if (simulation.outcome() == level::Outcome::won) return NeedlessPart{removal.part, win.player};
    }
    return std::nullopt;
}

}  // namespace

std::vector<NeedlessPart> find_needless_parts(const level::Level& level, std::span<const KnownWin> wins,
                                              int jobs, const std::function<void()>& report) {
    if (wins.empty()) return {};
    std::vector<Removal> removals;
    add_machines(level, removals);
    add_liquids(level, removals);
    add_actions(level,
                wins.front().player == NeedlessPart::by_solution
                    ? truncated(wins.front().track, wins.front().ticks)
                    : level::InputTrack(),
                removals);

    const sim::GoalProgress original = sim::Simulation(level).rules().progress();
    std::vector<std::optional<NeedlessPart>> results(removals.size());
    ThreadPool::run_jobs(
        removals.size(), jobs,
        [&](std::size_t i, int /*thread*/) { results[i] = try_without(removals[i], level, wins, original); },
        [&](std::size_t /*job*/) { report(); });
    std::vector<NeedlessPart> parts;
    for (std::optional<NeedlessPart>& result : results) {
        if (result) parts.push_back(std::move(*result));
    }
    return parts;
}

}  // namespace slosh::qa
