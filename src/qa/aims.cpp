#include "aims.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr std::size_t most_errands = 4;

std::vector<std::size_t> latches_after(const Level& level, std::size_t signal) {
    std::vector<std::size_t> reached{signal};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (std::size_t i = 0; i < level.signals.size(); ++i) {
            const std::vector<std::size_t>& inputs = level.signals[i].inputs;
            if (std::count(inputs.begin(), inputs.end(), reached[next]) > 0 &&
                std::count(reached.begin(), reached.end(), i) == 0)
                reached.push_back(i);
        }
    }
    std::erase_if(reached, [&](std::size_t i) { return level.signals[i].kind != Signal::Kind::latch; });
    return reached;
}

// Returns the painters or heaters that liquid must visit before the goal accepts it.
Outline changers_for(const Level& level, const Goal& goal) {
    const Zone::Kind wanted = goal.sieve.dye ? Zone::Kind::painter : Zone::Kind::heater;
    Outline places;
    for (const Zone& zone : level.zones) {
        if (zone.kind == wanted) places.insert(places.end(), zone.outline.begin(), zone.outline.end());
    }
    return unite(places);
}

}  // namespace

bool Aim::is_done(const Simulation& simulation) const {
    const auto is_on = [&](std::size_t latch) { return simulation.works().circuit().works(latch); };
    return std::any_of(latches.begin(), latches.end(), is_on);
}

std::vector<Aim> aims_of(const Simulation& simulation) {
    const Level& level = simulation.level();
    std::vector<Aim> aims;
    for (std::size_t i = 0; i < level.signals.size() && aims.size() < most_errands; ++i) {
        const Signal& signal = level.signals[i];
        if (signal.outline.empty() || signal.sieve.kinds == 0) continue;
        aims.push_back(
            {.place = signal.outline,
             .kinds = signal.sieve.kinds,
             .needed = static_cast<int>(std::min(signal.threshold / square(level.spacing), 1e6f)) + 1,
             .signal = i,
             .latches = latches_after(level, i)});
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Goal& goal = level.goals[i];
        aims.push_back({goal.outline, sources_of(only(goal.liquid), level.kinds, level.recipes), goal.body,
                        simulation.rules().tally().goals[i].needed, goal.sieve, changers_for(level, goal)});
    }
    return aims;
}

float work_left(const Simulation& simulation) {
    const Level& level = simulation.level();
    const Wear& wear = simulation.works().wear();
    float left = 0;
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const auto [on, progress] = simulation.works().circuit().states()[i];
        if (level.signals[i].kind == Signal::Kind::latch && !on) left += 1;
        if (level.signals[i].kind == Signal::Kind::turned) left += 1 - progress;
    }
    for (std::size_t i = 0; i < level.bodies.size(); ++i)
        left += level.bodies[i].strength && !wear.bodies[i].is_gone() ? 1.0f : 0;
    for (const Fate rope : wear.ropes) left += rope.is_gone() ? 0 : 1.0f;
    return left;
}

}  // namespace slosh
