#include "qa/search/subgoal.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t max_trigger_subgoals = 4;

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

}  // namespace

bool Subgoal::is_done(const sim::Simulation& simulation) const {
    const auto is_on = [&](std::size_t latch) { return simulation.machines().circuit().is_enabled(latch); };
    return std::any_of(latches.begin(), latches.end(), is_on);
}

std::vector<Subgoal> find_subgoals(const sim::Simulation& simulation) {
    const level::Level& level = simulation.level();
    std::vector<Subgoal> subgoals;
    for (std::size_t i = 0; i < level.signals.size() && subgoals.size() < max_trigger_subgoals; ++i) {
        const level::Signal& signal = level.signals[i];
        if (signal.outline.empty() || signal.filter.material_set == 0) continue;
        subgoals.push_back(
            {.place = signal.outline,
             .material_set = signal.filter.material_set,
             .needed = static_cast<int>(std::min(signal.threshold / square(level.spacing), 1e6f)) + 1,
             .signal = i,
             .latches = latches_after(level, i)});
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const level::Goal& goal = level.goals[i];
        subgoals.push_back(
            {goal.outline,
             level::sources_of(physics::material_bit(goal.liquid), level.materials, level.reactions),
             goal.body, simulation.rules().progress().goals[i].needed, goal.filter,
             converters_for(level, goal)});
    }
    return subgoals;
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
    for (const sim::RemovedAt rope : machine_state.ropes) left += rope.is_removed() ? 0 : 1.0f;
    return left;
}

}  // namespace slosh::qa
