#include "slosh/sim/rules.h"

#include "sim/dead_ends.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace slosh::sim {
namespace {

bool is_timed(const level::Goal& goal) {
    return goal.keeps || goal.at_most;
}

double particles_in(double quantity, const level::Goal& goal, int start, float spacing) {
    return goal.amount ? quantity / square<double>(spacing) : quantity * start;
}

int particles_for(const level::Goal& goal, int start, float spacing) {
    const double particles = particles_in(goal.amount.value_or(goal.need), goal, start, spacing);
    // The tolerance makes 0.6 of 1000 equal 600, however the product rounds. Any need above zero is at least
    // one particle.
    return std::max(static_cast<int>(std::ceil(particles - 1e-3)), goal.need > 0 || particles > 0 ? 1 : 0);
}

// Returns a lower bound on the particles of one liquid that all goals need together. Goals that overlap can
// share liquid, but disjoint goals cannot, so any set of disjoint goals gives a valid bound. This takes the
// best of several greedy sets, which is exact unless many goals overlap in a chain. Goals that keep are left
// out, because their liquid can be used again.
int min_particles_for_all(const std::vector<level::Goal>& goals, const std::vector<GoalProgress::Goal>& needs,
                          physics::MaterialId liquid) {
    const auto overlap = [&](std::size_t a, std::size_t b) {
        const std::vector<std::size_t>& earlier = goals[std::max(a, b)].overlaps;
        return a == b || std::binary_search(earlier.begin(), earlier.end(), std::min(a, b));
    };
    std::vector<std::size_t> by_need(goals.size());
    std::iota(by_need.begin(), by_need.end(), 0);
    std::erase_if(
        by_need, [&](std::size_t i) { return goals[i].body || goals[i].liquid != liquid || goals[i].keeps; });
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
    for (const PipeState& pipe : inputs.machine_state.pipes) {
        for (const PipeState::Parcel& parcel : pipe.parcels) ++supply[parcel.material.id()];
    }
    return supply;
}

int sum_of(const physics::PerMaterial<int>& counts, physics::MaterialSet material_set) {
    int sum = 0;
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id)
        sum += physics::has_material(material_set, material_id) ? counts[material_id] : 0;
    return sum;
}

}  // namespace

GoalSet GoalProgress::met_goals() const {
    GoalSet met;
    for (std::size_t i = 0; i < goals.size(); ++i) met[i] = goals[i].met();
    return met;
}

int GoalProgress::goals_met() const {
    return static_cast<int>(met_goals().count());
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

Rules::Rules(const Inputs& inputs) : goal_timers_(inputs.level.goals.size()) {
    const level::Level& level = inputs.level;
    progress_.start_by_material = supply_of(inputs);
    physics::MaterialSet wanted = 0;
    for (const level::Goal& goal : level.goals) {
        goal_counters_.emplace_back(goal.outline, goal.filter);
        const int start = progress_.start_by_material[goal.liquid];
        GoalProgress::Goal& state = progress_.goals.emplace_back();
        state.needed = goal.body ? 1 : particles_for(goal, start, level.spacing);
        if (goal.at_most)
            state.limit =
                std::max(state.needed,
                         static_cast<int>(particles_in(*goal.at_most, goal, start, level.spacing) + 1e-3));
        if (!goal.body) wanted |= physics::material_bit(goal.liquid);
    }
    if (wanted != 0) progress_.useful_materials = level::sources_of(wanted, level.materials, level.reactions);
    progress_.start = sum_of(progress_.start_by_material, progress_.useful_materials);
    update_needs(level);
    update_progress(inputs);
}

void Rules::update_needs(const level::Level& level) {
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id)
        needed_by_material_[material_id] = min_particles_for_all(level.goals, progress_.goals, material_id);
    progress_.needed = sum_of(needed_by_material_, physics::any_liquid);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        if (!level.goals[i].body && !progress_.goals[i].is_kept)
            progress_.needed = std::max(progress_.needed, progress_.goals[i].needed);
    }
}

void Rules::update(const Inputs& inputs, std::vector<level::Event>& events) {
    const GoalSet met_before = progress_.met_goals();
    update_progress(inputs);
    time_goals(inputs);
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        if (progress_.goals[i].met() != met_before[i])
            events.push_back({met_before[i] ? level::Event::Kind::emptied : level::Event::Kind::filled, i});
    }
    if (outcome_ != level::Outcome::playing) return;
    ticks_met_ =
        !goal_counters_.empty() && progress_.goals_met() == std::ssize(goal_counters_) ? ticks_met_ + 1 : 0;
    if (ticks_met_ >= ticks_to_win && settled_goals(inputs.level).count() == goal_counters_.size())
        outcome_ = level::Outcome::won;
    for (std::size_t i = inputs.level.signals.size(); i-- > 0;) {
        if (inputs.level.signals[i].loses && inputs.circuit.is_enabled(i)) progress_.losing_signal = i;
    }
    if (progress_.impossible_goal || progress_.losing_signal) outcome_ = level::Outcome::lost;
    if (outcome_ != level::Outcome::playing)
        events.push_back(
            {outcome_ == level::Outcome::won ? level::Event::Kind::won : level::Event::Kind::lost});
}

// A goal with an upper limit must also have stopped filling, or any slow stream would win on its way past.
void Rules::time_goals(const Inputs& inputs) {
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        const level::Goal& goal = inputs.level.goals[i];
        GoalProgress::Goal& state = progress_.goals[i];
        GoalTimer& timer = goal_timers_[i];
        if (!is_timed(goal) || state.is_kept) continue;
        const bool is_filling = goal.at_most && state.held > timer.first_held + 1 + state.needed / 100;
        if (!state.met() || is_filling) {
            timer = {0, state.held};
        } else if (++timer.ticks >= ticks_to_win && goal.keeps) {
            state.is_kept = true;
            update_needs(inputs.level);
            update_progress(inputs);
        }
    }
}

GoalSet Rules::settled_goals(const level::Level& level) const {
    GoalSet settled = progress_.met_goals();
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        if (is_timed(level.goals[i]) && goal_timers_[i].ticks < ticks_to_win) settled.reset(i);
    }
    return settled;
}

void Rules::count_goal(const Inputs& inputs, std::size_t index) {
    const level::Goal& goal = inputs.level.goals[index];
    GoalProgress::Goal& state = progress_.goals[index];
    state.is_open = state.pure = true;
    if (state.is_kept) {
        state.held = state.needed;
    } else if (goal.body) {
        const bool inside =
            goal_counters_[index].region().contains(inputs.bodies.body_states()[*goal.body].pose.position);
        state.held = inside && !inputs.machine_state.bodies[*goal.body].is_removed() ? 1 : 0;
    } else {
        const physics::ParticleCount count = goal_counters_[index].read(inputs.liquid, inputs.flood);
        state.held = count.matching;
        state.pure = static_cast<float>(count.matching) >= goal.purity * static_cast<float>(count.all);
    }
}

void Rules::update_progress(const Inputs& inputs) {
    const level::Level& level = inputs.level;
    progress_.left_by_material = supply_of(inputs);
    progress_.left = sum_of(progress_.left_by_material, progress_.useful_materials);
    for (std::size_t i = 0; i < level.goals.size(); ++i) count_goal(inputs, i);
    // Closing one goal may close those that come after it, wherever they are in the list.
    for (bool has_closed = true; std::exchange(has_closed, false);) {
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            GoalProgress::Goal& goal = progress_.goals[i];
            const std::optional<std::size_t> after = level.goals[i].after;
            if (!after || !goal.is_open || goal.is_kept || progress_.goals[*after].met()) continue;
            goal = {.needed = goal.needed, .limit = goal.limit, .is_open = false};
            has_closed = true;
        }
    }

    const std::vector<int>& stocks = inputs.machine_state.stocks;
    const TapSet locked = find_locked_taps(
        inputs, progress_, progress_.total_left() - std::accumulate(stocks.begin(), stocks.end(), 0));
    physics::PerMaterial<int> within_reach = progress_.left_by_material;
    for (std::size_t i = 0; i < stocks.size(); ++i)
        within_reach[level.taps[i].material.id()] -= locked[i] ? stocks[i] : 0;
    progress_.has_locked_tap = locked.any();
    progress_.impossible_goal = find_impossible_goal(inputs, within_reach);
}

// A reaction turns one particle into at most one, so there can never be more of a liquid than of its sources.
std::optional<std::size_t> Rules::find_impossible_goal(const Inputs& inputs,
                                                       physics::PerMaterial<int> left) const {
    physics::MaterialSet available =
        inputs.level.materials &
        (physics::material_bit(physics::materials::heat) | physics::material_bit(physics::materials::cold));
    for (physics::MaterialId material_id = 0; material_id < physics::materials::stone; ++material_id) {
        if (!inputs.ice.can_melt()) left[material_id] -= inputs.ice.frozen_counts()[material_id];
        available |= left[material_id] > 0 ? physics::material_bit(material_id) : 0;
    }
    std::optional<std::size_t> liquid_goal;
    for (std::size_t i = 0; i < goal_counters_.size(); ++i) {
        const level::Goal& goal = inputs.level.goals[i];
        if (progress_.goals[i].is_kept) continue;
        if (goal.body) {
            if (inputs.machine_state.bodies[*goal.body].is_removed()) return i;
            continue;
        }
        const physics::MaterialSet sources =
            level::sources_of(physics::material_bit(goal.liquid), available, inputs.level.reactions);
        if (sum_of(left, sources) < std::max(progress_.goals[i].needed, sum_of(needed_by_material_, sources)))
            return i;
        liquid_goal = i;
    }
    return sum_of(left, progress_.useful_materials) < progress_.needed ? liquid_goal : std::nullopt;
}

void Rules::save(const level::Level& level, ByteWriter& out) const {
    out.put(ticks_met_);
    out.put(outcome_);
    if (outcome_ == level::Outcome::lost)
        out.put(progress_.losing_signal ? static_cast<int>(*progress_.losing_signal) : -1);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        if (is_timed(level.goals[i])) out.put(goal_timers_[i]);
    }
}

void Rules::load(ByteReader& in, const Inputs& inputs) {
    ticks_met_ = in.get<int>();
    outcome_ = in.get<level::Outcome>();
    const int losing_signal = outcome_ == level::Outcome::lost ? in.get<int>() : -1;
    progress_.losing_signal = losing_signal < 0 ? std::nullopt : std::optional<std::size_t>(losing_signal);
    bool has_changed = false;
    for (std::size_t i = 0; i < goal_timers_.size(); ++i) {
        if (is_timed(inputs.level.goals[i])) in.get_all(goal_timers_[i]);
        const bool is_kept = inputs.level.goals[i].keeps && goal_timers_[i].ticks >= ticks_to_win;
        has_changed |= std::exchange(progress_.goals[i].is_kept, is_kept) != is_kept;
    }
    if (has_changed) update_needs(inputs.level);
    update_progress(inputs);
}

}  // namespace slosh::sim
