#include "slosh/sim/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace slosh::sim {
namespace {

int particles_for(const level::Goal& goal, int start, float spacing) {
    const double particles = goal.amount ? *goal.amount / square<double>(spacing) : goal.need * start;
    // The tolerance makes 0.6 of 1000 equal 600, however the product rounds. Any need above zero is at least
    // one particle.
    return std::max(static_cast<int>(std::ceil(particles - 1e-3)), goal.need > 0 || particles > 0 ? 1 : 0);
}

// Returns a lower bound on the particles of one liquid that all goals need together. Goals that overlap can
// share liquid, but disjoint goals cannot, so any set of disjoint goals gives a valid bound. This takes the
// best of several greedy sets, which is exact unless many goals overlap in a chain.
int min_particles_for_all(const std::vector<level::Goal>& goals, const std::vector<GoalProgress::Goal>& needs,
                          physics::MaterialId liquid) {
    const auto overlap = [&](std::size_t a, std::size_t b) {
        const std::vector<std::size_t>& earlier = goals[std::max(a, b)].overlaps;
        return a == b || std::binary_search(earlier.begin(), earlier.end(), std::min(a, b));
    };
    std::vector<std::size_t> by_need(goals.size());
    std::iota(by_need.begin(), by_need.end(), 0);
    std::erase_if(by_need, [&](std::size_t i) { return goals[i].body || goals[i].liquid != liquid; });
    std::stable_sort(by_need.begin(), by_need.end(),
                     [&](std::size_t a, std::size_t b) { return needs[a].needed > needs[b].needed; });

    int best_bound = 0;
    for (const std::size_t first : by_need) {
        std::vector<std::size_t> disjoint{first};
        int sum = needs[first].needed;
        for (const std::size_t next : by_need) {
            if (std::any_of(disjoint.begin(), disjoint.end(),
                            [&](std::size_t other) { return overlap(next, other); }))
                continue;
            disjoint.push_back(next);
            sum += needs[next].needed;
        }
        best_bound = std::max(best_bound, sum);
    }
    return best_bound;
}

physics::PerMaterial<int> supply_of(const Rules::Inputs& inputs) {
    physics::PerMaterial<int> supply =
        inputs.flood ? inputs.flood->count_by_material() : inputs.liquid.count_by_material();
    for (std::size_t i = 0; i < inputs.level.taps.size(); ++i)
        supply[inputs.level.taps[i].material.id()] += inputs.machine_state.stocks[i];
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id)
        supply[material_id] += inputs.ice.frozen_counts()[material_id];
    return supply;
}

int sum_of(const physics::PerMaterial<int>& counts, physics::MaterialSet material_set) {
    int sum = 0;
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id)
        sum += physics::has_material(material_set, material_id) ? counts[material_id] : 0;
    return sum;
}

}  // namespace

int GoalProgress::goals_met() const {
    return static_cast<int>(
        std::count_if(goals.begin(), goals.end(), [](const Goal& goal) { return goal.met(); }));
}

float GoalProgress::fullness() const {
    float sum = 0;
    for (const Goal& goal : goals) sum += goal.fullness();
    return goals.empty() ? 0 : sum / static_cast<float>(goals.size());
}

int GoalProgress::total_at_start() const {
    return sum_of(start_by_material, physics::any_liquid);
}

int GoalProgress::total_left() const {
    return sum_of(left_by_material, physics::any_liquid);
}

Rules::Rules(const Inputs& inputs)
    : drains_(inputs.level.drains.begin(), inputs.level.drains.end()),
      met_before_(inputs.level.goals.size()) {
    const level::Level& level = inputs.level;
    progress_.start_by_material = supply_of(inputs);
    physics::MaterialSet wanted = 0;
    for (const level::Goal& goal : level.goals) {
        goal_counters_.emplace_back(goal.outline, goal.filter);
        progress_.goals.push_back(
            {0,
             goal.body ? 1 : particles_for(goal, progress_.start_by_material[goal.liquid], level.spacing)});
        if (!goal.body) wanted |= physics::material_bit(goal.liquid);
    }
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id)
        needed_by_material_[material_id] = min_particles_for_all(level.goals, progress_.goals, material_id);
    if (wanted != 0) progress_.useful_materials = level::sources_of(wanted, level.materials, level.reactions);
    progress_.start = sum_of(progress_.start_by_material, progress_.useful_materials);
    progress_.needed = sum_of(needed_by_material_, physics::any_liquid);
    update_progress(inputs);
}

int Rules::drain(physics::Liquid& liquid) const {
    int lost = 0;
    for (const geometry::Region& drain : drains_) lost += liquid.remove_in(drain);
    return lost;
}

void Rules::update(const Inputs& inputs, std::vector<level::Event>& events) {
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) met_before_[i] = progress_.goals[i].met();
    update_progress(inputs);
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        if (progress_.goals[i].met() != met_before_[i])
            events.push_back({met_before_[i] ? level::Event::Kind::emptied : level::Event::Kind::filled, i});
    }
    if (goal_counters_.empty() || outcome_ != level::Outcome::playing) return;
    ticks_met_ = progress_.goals_met() == std::ssize(goal_counters_) ? ticks_met_ + 1 : 0;
    if (ticks_met_ >= ticks_to_win) outcome_ = level::Outcome::won;
    if (progress_.impossible_goal) outcome_ = level::Outcome::lost;
    if (outcome_ != level::Outcome::playing)
        events.push_back(
            {outcome_ == level::Outcome::won ? level::Event::Kind::won : level::Event::Kind::lost});
}

void Rules::update_progress(const Inputs& inputs) {
    progress_.left_by_material = supply_of(inputs);
    progress_.left = sum_of(progress_.left_by_material, progress_.useful_materials);
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        const level::Goal& goal = inputs.level.goals[i];
        GoalProgress::Goal& goal_progress = progress_.goals[i];
        if (goal.body) {
            const bool inside =
                goal_counters_[i].region().contains(inputs.bodies.body_states()[*goal.body].pose.position);
            goal_progress.held = inside && !inputs.machine_state.bodies[*goal.body].is_removed() ? 1 : 0;
        } else {
            const physics::ParticleCount count = goal_counters_[i].read(inputs.liquid, inputs.flood);
            goal_progress.held = count.matching;
            goal_progress.pure =
                static_cast<float>(count.matching) >= goal.purity * static_cast<float>(count.all);
        }
    }
    progress_.impossible_goal = find_impossible_goal(inputs);
}

// A reaction turns one particle into at most one, so there can never be more of a liquid than of its sources.
std::optional<std::size_t> Rules::find_impossible_goal(const Inputs& inputs) const {
    physics::MaterialSet available =
        inputs.level.materials &
        (physics::material_bit(physics::materials::heat) | physics::material_bit(physics::materials::cold));
    physics::PerMaterial<int> left = progress_.left_by_material;
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id) {
        if (!inputs.ice.can_melt()) left[material_id] -= inputs.ice.frozen_counts()[material_id];
        available |= left[material_id] > 0 ? physics::material_bit(material_id) : 0;
    }
    std::optional<std::size_t> liquid_goal;
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        const level::Goal& goal = inputs.level.goals[i];
        if (goal.body) {
            if (inputs.machine_state.bodies[*goal.body].is_removed()) return i;
            continue;
        }
        const physics::MaterialSet sources =
            level::sources_of(physics::material_bit(goal.liquid), available, inputs.level.reactions);
        if (sum_of(left, sources) < sum_of(needed_by_material_, sources)) return i;
        liquid_goal = i;
    }
    return sum_of(left, progress_.useful_materials) < progress_.needed ? liquid_goal : std::nullopt;
}

void Rules::save(ByteWriter& out) const {
    out.put(ticks_met_);
    out.put(outcome_);
}

void Rules::load(ByteReader& in, const Inputs& inputs) {
    ticks_met_ = in.get<int>();
    outcome_ = in.get<level::Outcome>();
    update_progress(inputs);
}

}  // namespace slosh::sim
