#include "qa/search/target.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t max_trigger_targets = 8;
constexpr float subgoal_share = 0.3f;  // Of the liquid, which must come near the place of a sub-goal.

std::vector<std::size_t> latches_after(const level::Level& level, std::size_t signal) {
    std::vector<std::size_t> reached{signal};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (std::size_t i = 0; i < level.signals.size(); ++i) {
            const std::vector<std::size_t>& inputs = level.signals[i].inputs;
            if (std::count(inputs.begin(), inputs.end(), reached[next]) > 0 &&
                std::count(reached.begin(), reached.end(), i) == 0)
                reached.push_back(i);
        }
    }
    std::erase_if(reached,
                  [&](std::size_t i) { return level.signals[i].kind != level::Signal::Kind::latch; });
    return reached;
}

// Returns the painters or heaters that liquid must visit before the goal accepts it.
geometry::Outline converters_for(const level::Level& level, const level::Goal& goal) {
    geometry::Outline places;
    for (const level::Zone& zone : level.zones) {
        if (goal.filter.dye ? zone.dye().has_value() : zone.def->agent == physics::materials::heat)
            places.insert(places.end(), zone.outline.begin(), zone.outline.end());
    }
    return geometry::unite(places);
}

Target target_for_trigger(const level::Level& level, std::size_t index) {
    const level::Signal& signal = level.signals[index];
    return {.kind = Target::Kind::trigger,
            .index = index,
            .place = signal.outline,
            .material_set = signal.filter.material_set,
            .needed = static_cast<int>(std::min(signal.threshold / square(level.spacing), 1e6f)) + 1,
            .latches = latches_after(level, index)};
}

Target target_for_goal(const sim::Simulation& simulation, std::size_t index) {
    const level::Level& level = simulation.level();
    const level::Goal& goal = level.goals[index];
    return {Target::Kind::goal,
            index,
            goal.outline,
            level::sources_of(physics::material_bit(goal.liquid), level.materials, level.reactions),
            goal.body,
            simulation.rules().progress().goals[index].needed,
            goal.filter,
            converters_for(level, goal)};
}

Target target_round(Vec2 point, float radius, const sim::Simulation& simulation) {
    return {
        .kind = Target::Kind::star,
        .index = 0,
        .place = geometry::disc(point, radius, radius / 20),
        .needed =
            static_cast<int>(subgoal_share * static_cast<float>(simulation.rules().progress().start)) + 1};
}

bool is_trigger(const level::Signal& signal) {
    return signal.kind <= level::Signal::Kind::sensor && signal.filter.material_set != 0 && !signal.loses;
}

// A signal that liquid does not drive directly has no target.
std::optional<Target> target_for(const Subgoal& subgoal, const sim::Simulation& simulation, float radius) {
    if (subgoal.kind == Subgoal::Kind::goal_met) return target_for_goal(simulation, subgoal.index);
    if (subgoal.kind == Subgoal::Kind::signal_on) {
        if (!is_trigger(simulation.level().signals[subgoal.index])) return std::nullopt;
        return target_for_trigger(simulation.level(), subgoal.index);
    }
    Target target = target_round(subgoal.place, radius / 2, simulation);
    if (subgoal.kind == Subgoal::Kind::body_at) target.body = subgoal.index;
    return target;
}

int count_set_latches(const level::Level& level, const sim::Circuit& circuit) {
    int count = 0;
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        count += level.signals[i].kind == level::Signal::Kind::latch && circuit.is_enabled(i) ? 1 : 0;
    return count;
}

}  // namespace

std::vector<Target> find_targets(const sim::Simulation& simulation, const Aim& aim, float radius) {
    const level::Level& level = simulation.level();
    std::vector<Target> targets;
    const auto add = [&](Target target, Target::Kind kind, std::size_t index) {
        target.kind = kind;
        target.index = index;
        targets.push_back(std::move(target));
    };
    for (std::size_t i = 0; i < level.signals.size() && targets.size() < max_trigger_targets; ++i) {
        if (is_trigger(level.signals[i])) targets.push_back(target_for_trigger(level, i));
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) targets.push_back(target_for_goal(simulation, i));
    for (std::size_t i = 0; i < level.stars.size() && aim.medals[sim::medal::stars]; ++i)
        add(target_round(level.stars[i].centre, level.stars[i].radius, simulation), Target::Kind::star, i);
    for (std::size_t i = 0; i < aim.subgoals.size(); ++i) {
        if (std::optional<Target> target = target_for(aim.subgoals[i], simulation, radius))
            add(std::move(*target), Target::Kind::subgoal, i);
    }
    return targets;
}

int latches_gained_by(std::size_t signal, const sim::Simulation& simulation) {
    constexpr int ticks = 3;  // A latch in a cycle sees its inputs a tick late.
    sim::Circuit circuit = simulation.machines().circuit();
    std::vector<level::Event> events;
    const auto read_sensor = [&](std::size_t other) {
        return other == signal || (!is_trigger(simulation.level().signals[other]) &&
                                   simulation.machines().circuit().is_enabled(other))
                   ? 2.0f
                   : 0;
    };
    for (int tick = 0; tick < ticks; ++tick) circuit.update(simulation.ticks() + tick, read_sensor, events);
    return count_set_latches(simulation.level(), circuit) -
           count_set_latches(simulation.level(), simulation.machines().circuit());
}

bool is_reached(const Subgoal& subgoal, const sim::Simulation& simulation,
                std::span<const physics::Particle> sample, float radius) {
    const auto is_near = [&](Vec2 point) { return glm::distance(point, subgoal.place) < radius; };
    switch (subgoal.kind) {
        case Subgoal::Kind::signal_on: return simulation.machines().circuit().is_enabled(subgoal.index);
        case Subgoal::Kind::goal_met: return simulation.rules().progress().goals[subgoal.index].met();
        case Subgoal::Kind::body_at:
            return is_near(simulation.bodies().body_states()[subgoal.index].pose.position);
        case Subgoal::Kind::liquid_at: break;
    }
    const auto near = std::count_if(sample.begin(), sample.end(), [&](const physics::Particle& particle) {
        return is_near(particle.position);
    });
    return static_cast<float>(near) > subgoal_share * static_cast<float>(sample.size());
}

float machine_work_left(const sim::Simulation& simulation) {
    const level::Level& level = simulation.level();
    const sim::MachineState& machine_state = simulation.machines().state();
    float left = 0;
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const auto [on, progress] = simulation.machines().circuit().states()[i];
        if (level.signals[i].kind == level::Signal::Kind::latch && !on) left += 1;
        if (level.signals[i].kind == level::Signal::Kind::turned) left += 1 - progress;
    }
    for (std::size_t i = 0; i < level.bodies.size(); ++i)
        left += level.bodies[i].strength && !machine_state.bodies[i].is_removed() ? 1.0f : 0;
    const bool burns =
        level.hot_materials() != 0 || physics::has_material(level.materials, physics::materials::heat);
    for (std::size_t i = 0; i < level.ropes.size(); ++i)
        left += (burns || level.ropes[i].is_cuttable) && !machine_state.ropes[i].is_removed() ? 1.0f : 0;
    return left;
}

}  // namespace slosh::qa
