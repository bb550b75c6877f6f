#include "qa/search/heuristic.h"

#include "slosh/base/thread_pool.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh::qa {
namespace {

constexpr int sample_size = 300;
constexpr std::size_t max_target_orders = 4;
constexpr float prediction_seconds = 0.25f;
constexpr float spare_wanted = 0.8f;    // The fraction of the spare liquid that should travel too.
constexpr float rear_fraction = 0.25f;  // This rear part of a goal's liquid weighs as much as the whole.

std::vector<physics::Particle> sample_of(const sim::Simulation& simulation,
                                         std::vector<physics::Particle> particles) {
    for (std::size_t i = 0; i < simulation.ice().blocks().size() && simulation.ice().can_melt(); ++i) {
        const physics::BodyState& body_state = simulation.ice_body_states()[i];
        for (const sim::IceBlock::IceParticle& ice_particle : simulation.ice().blocks()[i]->particles)
            particles.push_back({body_state.pose.to_world(ice_particle.position), body_state.velocity, 0,
                                 ice_particle.material});
    }
    for (std::size_t i = 0; i < simulation.level().taps.size(); ++i) {
        const level::Tap& tap = simulation.level().taps[i];
        particles.insert(particles.end(), simulation.machines().state().stocks[i],
                         {tap.mouth, Vec2(0), 0, tap.material});
    }
    std::erase_if(particles, [&](const physics::Particle& particle) {
        return !physics::has_material(simulation.rules().progress().useful_materials, particle.material.id());
    });
    const std::size_t count = particles.size();
    if (count <= sample_size) return particles;
    for (std::size_t i = 0; i < sample_size; ++i)
        particles[i] = particles[(2 * i + 1) * count / (2 * sample_size)];
    particles.resize(sample_size);
    return particles;
}

}  // namespace

std::vector<Route> find_routes(const sim::Simulation& simulation, const NavGrid& nav_grid, const Aim& aim,
                               int jobs) {
    const std::vector<Target> targets = find_targets(simulation, aim, nav_grid.clearance());
    std::vector<Route> routes(targets.size());
    ThreadPool::run_jobs(targets.size(), jobs, [&](std::size_t i, int /*thread*/) {
        routes[i].direct = nav_grid.field_to(targets[i].place);
        if (!targets[i].converters.empty())
            routes[i].detour = nav_grid.field_via(targets[i].converters, routes[i].direct);
    });
    return routes;
}

Heuristic::Heuristic(const sim::Simulation& simulation, const NavGrid& nav_grid,
                     std::span<const Route> routes, Aim aim, const HeuristicSettings& settings)
    : nav_grid_(nav_grid),
      move_length_(nav_grid.move_length()),
      feature_cell_(settings.feature_cell * move_length_),
      seeks_triggers_(settings.seeks_triggers),
      aim_(std::move(aim)),
      targets_(find_targets(simulation, aim_, nav_grid.clearance())),
      routes_(routes),
      drains_(simulation.level().plain_drains()) {
    start_cost_ = std::max(evaluate(simulation, 0).cost, 10 * move_length_);
    loss_weight_ = 0.4f * start_cost_;
}

float Heuristic::fraction_of_spare(const sim::Simulation& simulation, float particles) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const double kept =
        aim_.medals[sim::medal::saved] ? simulation.level().medal_targets.saved * progress.start : 0;
    return particles /
           static_cast<float>(std::max(progress.start - std::max<double>(progress.needed, kept), 1.0));
}

Evaluation Heuristic::evaluate(const sim::Simulation& simulation, std::size_t subgoals_reached) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const std::vector<physics::Particle> particles = simulation.particles();
    std::vector<physics::Particle> sample = sample_of(simulation, particles);
    while (subgoals_reached < aim_.subgoals.size() &&
           is_reached(aim_.subgoals[subgoals_reached], simulation, sample, nav_grid_.clearance()))
        ++subgoals_reached;
    std::size_t steps_left = aim_.subgoals.size() - subgoals_reached;
    std::size_t stars_hash = 0;
    for (const sim::RemovedAt star : simulation.machines().state().stars) {
        const bool is_wanted = aim_.medals[sim::medal::stars] && !star.is_removed();
        steps_left += is_wanted ? 1 : 0;
        stars_hash = 3 * stars_hash + (is_wanted ? 0 : 1);
    }
    const float strayed = simulation.level().view == level::View::top && !simulation.flood()
                              ? stray_fraction(sample, simulation)
                              : 0;
    const float draining = predict_positions(sample);
    Evaluation evaluation;
    evaluation.subgoals_reached = subgoals_reached;
    evaluation.features =
        features_of(simulation, particles, feature_cell_, 64 * stars_hash + subgoals_reached);
    assign_particles(sample, simulation, evaluation);
    for (const physics::Particle& particle : sample)
        evaluation.mean_velocity += particle.velocity / static_cast<float>(sample.size());

    // Liquid at risk counts only in part, since it can still be turned from a drain or gathered again.
    const float at_risk = (0.5f * draining + 0.7f * strayed) * static_cast<float>(progress.left);
    evaluation.spare_lost =
        fraction_of_spare(simulation, static_cast<float>(progress.start - progress.left) + at_risk);
    evaluation.loss_cost = loss_weight_ * (evaluation.spare_lost + 2 * square(evaluation.spare_lost));
    for (const sim::GoalProgress::Goal& goal : progress.goals) {
        const float fill =
            goal.held >= goal.needed ? 1 : static_cast<float>(goal.held) / static_cast<float>(goal.needed);
        evaluation.goal_fill += (goal.pure ? fill : fill / 4) / static_cast<float>(progress.goals.size());
    }
    evaluation.cost += evaluation.loss_cost +
                       2 * move_length_ * (steps_left > 0 ? 1 : 1 - evaluation.goal_fill) +
                       start_cost_ * (machine_work_left(simulation) + static_cast<float>(steps_left));
    evaluation.bucket = bucket_of(sample, simulation, evaluation);
    return evaluation;
}

// Returns the fraction of the liquid that has strayed. On a tray, one tilt cannot steer many puddles. So each
// target is allowed one puddle, and the smaller ones count as strays.
float Heuristic::stray_fraction(std::span<const physics::Particle> sample,
                                const sim::Simulation& simulation) const {
    if (sample.empty()) return 0;
    const float particles_per_sample =
        static_cast<float>(simulation.count()) / static_cast<float>(sample.size());
    const float link_distance = 3 * simulation.level().spacing * std::sqrt(particles_per_sample);
    std::vector<Vec2> places;
    for (const physics::Particle& particle : sample) places.push_back(particle.position);

    // A flood fill finds each puddle, and moves its members to the front of the remaining positions.
    std::vector<std::ptrdiff_t> sizes;
    for (auto first = places.begin(), end = first; first != places.end(); first = end) {
        ++end;
        for (auto member = first; member != end; ++member) {
            end = std::stable_partition(end, places.end(), [&](Vec2 other) {
                return glm::distance(other, *member) < link_distance && !nav_grid_.is_blocked(*member, other);
            });
        }
        sizes.push_back(end - first);
    }
    std::sort(sizes.begin(), sizes.end(), std::greater<>());
    const auto puddles = std::count_if(targets_.begin(), targets_.end(), [](const Target& target) {
        return target.kind <= Target::Kind::goal;
    });
    sizes.resize(puddles + (simulation.level().dyed ? 1 : 0));  // Mixing a dye takes two puddles.
    return 1 - static_cast<float>(std::accumulate(sizes.begin(), sizes.end(), std::ptrdiff_t{0})) /
                   static_cast<float>(sample.size());
}

float Heuristic::predict_positions(std::vector<physics::Particle>& sample) const {
    int draining = 0;
    for (physics::Particle& particle : sample) {
        const Vec2 from = particle.position;
        Vec2 move = particle.velocity * prediction_seconds;
        for (int tries = 0; tries < 3 && nav_grid_.is_blocked(from, from + move); ++tries)
            move *= tries < 2 ? 0.5f : 0;
        const auto meets = [&](const geometry::Region& drain) {
            return drain.intersects_segment(from, from + move);
        };
        if (std::any_of(drains_.begin(), drains_.end(), meets)) {
            ++draining;
        } else {
            particle.position += move;
        }
    }
    return static_cast<float>(draining) / static_cast<float>(std::max<std::size_t>(sample.size(), 1));
}

// Returns the particles that could serve a target, nearest first.
std::vector<Heuristic::Candidate> Heuristic::candidates_for(std::size_t index,
                                                            std::span<const physics::Particle> sample,
                                                            const sim::Simulation& simulation) const {
    const Target& target = targets_[index];
    const auto dye_error = [&](physics::Dye dye) {
        return std::max(glm::distance(dye, *target.filter.dye) - target.filter.tolerance / 2, 0.0f);
    };
    physics::Dye mixed_dye(0);  // The colour if all the liquid were mixed.
    for (const physics::Particle& particle : sample)
        mixed_dye += particle.material.dye() / static_cast<float>(sample.size());

    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < sample.size() && !target.body; ++i) {
        const physics::ParticleMaterial material = sample[i].material;
        if (!physics::has_material(target.material_set, material.id())) continue;
        const bool gas = simulation.level().liquids[material.id()].material.gas;
        const bool changed = target.filter.dye ? material.is_dyed() : gas || target.filter.matches(material);
        FlowSample route = nav_grid_.sample(
            changed || target.converters.empty() ? routes_[index].direct : routes_[index].detour,
            sample[i].position);
        if (gas || (simulation.flood() && simulation.level().liquids[material.id()].material.density < 1))
            route.direction = -route.direction;
        if (target.filter.dye)
            route.distance +=
                2 * move_length_ * dye_error(material.dye()) + 80 * move_length_ * dye_error(mixed_dye);
        candidates.push_back({route, i});
    }
    std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return a.route.distance < b.route.distance;
    });
    return candidates;
}

// Returns the triggers that come before all else. The circuit shows which plate of a series is the next.
std::vector<std::size_t> Heuristic::urgent_triggers(const sim::Simulation& simulation) const {
    const sim::Circuit& circuit = simulation.machines().circuit();
    const auto is_on = [&](std::size_t signal) { return circuit.is_enabled(signal); };
    std::vector<std::size_t> gaining;
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < targets_.size() && seeks_triggers_; ++i) {
        const Target& target = targets_[i];
        if (target.kind != Target::Kind::trigger) continue;
        const int gain = target.latches.empty() ? 0 : latches_gained_by(target.index, simulation);
        if (gain > 0) gaining.push_back(i);
        if (gain == 0 &&
            (target.latches.empty() ? !is_on(target.index)
                                    : std::none_of(target.latches.begin(), target.latches.end(), is_on)))
            others.push_back(i);
    }
    return gaining.empty() ? others : gaining;
}

// Returns the targets to work on: the next sub-goal, or else triggers, or else the stars, or else the goals.
std::vector<std::size_t> Heuristic::active_targets(const sim::Simulation& simulation,
                                                   std::size_t subgoals_reached) const {
    std::vector<std::size_t> stars;
    std::vector<std::size_t> goals;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        const Target& target = targets_[i];
        if (target.kind == Target::Kind::subgoal && target.index == subgoals_reached) return {i};
        if (target.kind == Target::Kind::star &&
            !simulation.machines().state().stars[target.index].is_removed())
            stars.push_back(i);
        // A plate that sets no latch must stay pressed.
        if (target.kind == Target::Kind::trigger && target.latches.empty() && seeks_triggers_)
            goals.push_back(i);
        if (target.kind != Target::Kind::goal) continue;
        const sim::GoalProgress::Goal& goal = simulation.rules().progress().goals[target.index];
        if (goal.is_open && !(goal.is_kept && simulation.rules().progress().goals_met() <
                                                  std::ssize(simulation.level().goals)))
            goals.push_back(i);
    }
    const std::vector<std::size_t> triggers = urgent_triggers(simulation);
    return !triggers.empty() ? triggers : !stars.empty() ? stars : goals;
}

// Each target in turn takes the nearest free particles. The order matters, so a few orders are tried.
void Heuristic::assign_particles(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                                 Evaluation& evaluation) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const auto to_float = [](auto count) { return static_cast<float>(count); };
    const std::vector<std::size_t> active = active_targets(simulation, evaluation.subgoals_reached);
    const bool has_no_goal = targets_[active.back()].kind != Target::Kind::goal;
    // The stars are fetched one at a time.
    const std::size_t turns = targets_[active.back()].kind == Target::Kind::star ? 1 : active.size();

    std::vector<std::vector<Candidate>> candidates;
    int needed = 0;
    int trigger_particles = 0;
    for (const std::size_t i : active) {
        candidates.push_back(candidates_for(i, sample, simulation));
        (targets_[i].kind != Target::Kind::goal ? trigger_particles : needed) +=
            targets_[i].body ? 0 : targets_[i].needed;
    }
    if (turns < active.size()) trigger_particles = targets_[active.back()].needed;
    const float all = to_float(std::max((has_no_goal ? 0 : progress.needed) + trigger_particles, 1));
    const float extra = 1 + spare_wanted * std::max(to_float(progress.start) - all, 0.0f) / all;
    const float scale = extra * to_float(sample.size()) / std::max(to_float(progress.left), extra * all);

    evaluation.cost = std::numeric_limits<float>::infinity();
    for (std::size_t first = 0; first < std::min(active.size(), max_target_orders); ++first) {
        std::vector<Evaluation::Heading> headings(turns);
        std::vector<bool> taken(sample.size());
        float cost = targets_[active.back()].kind == Target::Kind::trigger ? start_cost_ : 0;
        for (std::size_t turn = 0; turn < turns; ++turn) {
            if (needed > progress.needed)
                taken.assign(sample.size(), false);  // Overlapping goals share liquid.
            const std::size_t slot = (first + turn) % active.size();
            const Target& target = targets_[active[slot]];
            Evaluation::Heading& heading = headings[slot % turns];
            if (target.body) {
                const physics::BodyState& body = simulation.bodies().body_states()[*target.body];
                const auto [distance, direction] =
                    nav_grid_.sample(routes_[active[slot]].direct, body.pose.position);
                heading = {distance,      direction,
                           direction,     nav_grid_.drain_avoidance(body.pose.position) / 4.0f,
                           body.velocity, body.pose.position};
            } else {
                heading = take_nearest(sample, candidates[slot], to_float(target.needed) * scale, taken);
            }
            heading.target = active[slot];
            cost += heading.distance * (target.body ? 1
                                                    : to_float(target.needed) /
                                                          to_float(std::max(needed + trigger_particles, 1)));
        }
        if (cost >= evaluation.cost) continue;
        evaluation.cost = cost;
        evaluation.headings = std::move(headings);
    }
}

Evaluation::Heading Heuristic::take_nearest(std::span<const physics::Particle> sample,
                                            std::span<const Candidate> candidates, float quota,
                                            std::vector<bool>& taken) const {
    Evaluation::Heading heading;
    float wanted = quota;
    float weights = 0;
    for (const auto& [route, particle] : candidates) {
        if (wanted <= 0) break;
        if (taken[particle]) continue;
        taken[particle] = true;
        if (weights == 0) heading.front = sample[particle].position;
        const float rear = wanted < rear_fraction * quota + 1 ? 1 / rear_fraction : 0;
        const float share = std::min(wanted--, 1.0f) / quota;
        heading.distance += share * route.distance * (1 + rear) / 2;
        heading.rear_direction += share * rear * route.direction;
        heading.avoidance += share * nav_grid_.drain_avoidance(sample[particle].position);

        // Liquid that has arrived has little effect on steering.
        const float weight = 0.1f + std::min(route.distance / move_length_, 1.0f);
        weights += weight;
        heading.direction += weight * route.direction;
        heading.velocity += weight * sample[particle].velocity;
    }
    if (wanted > 0) heading.distance += wanted / quota * start_cost_;  // The rest is lost.
    if (sample.empty()) heading.distance = start_cost_ / 2;            // It is all in a pipe.
    heading.direction /= std::max(weights, 0.1f);
    heading.velocity /= std::max(weights, 0.1f);
    return heading;
}

std::uint64_t Heuristic::bucket_of(std::span<const physics::Particle> sample,
                                   const sim::Simulation& simulation, const Evaluation& evaluation) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    Vec2 centre(0);
    for (const physics::Particle& particle : sample)
        centre += particle.position / static_cast<float>(sample.size());

    ByteWriter out;
    const auto put_quantised = [&](float value, float step) { out.put(quantised(value, step)); };
    put_quantised(centre.x, move_length_);
    put_quantised(centre.y, move_length_);
    for (const Evaluation::Heading& heading : std::span(evaluation.headings).subspan(1))
        put_quantised(heading.distance, 4 * move_length_);
    put_quantised(fraction_of_spare(simulation, static_cast<float>(progress.start - progress.left)), 0.34f);
    for (const sim::GoalProgress::Goal& goal : progress.goals)
        put_quantised(static_cast<float>(std::min(goal.held, goal.needed)),
                      static_cast<float>(goal.needed + 1) / 4);
    const level::Level& level = simulation.level();
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        out.put(simulation.machines().circuit().is_enabled(i));
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (!level.bodies[i].joint || !level.bodies[i].joint->limits) continue;
        put_quantised(glm::distance(simulation.bodies().body_states()[i].pose.position,
                                    level::centre_of(level.bodies[i])),
                      move_length_);
        put_quantised(static_cast<float>(simulation.bodies().angle(i)), 0.6f);
    }
    for (const int count : progress.left_by_material)
        put_quantised(static_cast<float>(level.is_plain_water() ? 0 : count),
                      static_cast<float>(progress.total_at_start() + 1) / 4);
    put_quantised(static_cast<float>(simulation.liquid().stones().size()), 40);
    put_quantised(machine_work_left(simulation), 0.25f);
    out.put_all(static_cast<int>(evaluation.subgoals_reached),
                aim_.medals[sim::medal::stars] ? simulation.machines().state().stars_taken() : 0);
    // The cost does not fall while a puddle freezes, so each stage of freezing gets its own bucket.
    int freeze_stage = 0;
    for (const sim::Ice::PendingFreeze& puddle : simulation.ice().pending_freezes())
        freeze_stage = std::max(freeze_stage, 1 + 3 * puddle.ticks / physics::ticks_per_second);
    if (freeze_stage > 0) out.put(freeze_stage);
    for (const physics::BodyState& body_state : simulation.ice_body_states()) {
        put_quantised(body_state.pose.position.x, move_length_);
        put_quantised(body_state.pose.position.y, move_length_);
    }
    return hash_of(out.bytes());
}

}  // namespace slosh::qa
