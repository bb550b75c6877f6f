#include "qa/search/heuristic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh::qa {
namespace {

constexpr int sample_size = 300;
constexpr std::size_t max_subgoal_orders = 4;
constexpr float prediction_seconds = 0.25f;  // In seconds.
constexpr float spare_wanted = 0.8f;         // The fraction of the spare liquid that should travel too.
constexpr float rear_fraction = 0.25f;       // This rear part of a goal's liquid weighs as much as the whole.

// Returns roughly the radius of all the liquid as one puddle, clamped to a sensible range.
float clearance_for(const sim::Simulation& simulation, float move_length) {
    const float area =
        static_cast<float>(simulation.rules().progress().start) * square(simulation.level().spacing);
    return std::clamp(1.2f * std::sqrt(area / static_cast<float>(pi)), move_length / 2, 2 * move_length);
}

float fraction_of_spare(const sim::GoalProgress& progress, float particles) {
    return particles / static_cast<float>(std::max(progress.start - progress.needed, 1));
}

std::vector<physics::Particle> sample_of(const sim::Simulation& simulation) {
    std::vector<physics::Particle> particles = simulation.particles();
    for (std::size_t i = 0; i < simulation.ice().blocks().size() && simulation.ice().can_melt(); ++i) {
        const physics::BodyState& body_state = simulation.ice_body_states()[i];
        for (const sim::IceBlock::IceParticle& ice_particle : simulation.ice().blocks()[i]->particles)
            particles.push_back({body_state.pose.to_world(ice_particle.position), body_state.velocity, 0,
                                 ice_particle.material});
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

Heuristic::Heuristic(const sim::Simulation& simulation)
    : move_length_(glm::length(simulation.level().size) / 20),
      nav_grid_(simulation.level(), clearance_for(simulation, move_length_)),
      subgoals_(find_subgoals(simulation)),
      drains_(simulation.level().plain_drains()) {
    for (const Subgoal& subgoal : subgoals_) {
        fields_.push_back(nav_grid_.field_to(subgoal.place));
        detour_fields_.push_back(subgoal.converters.empty()
                                     ? NavGrid::DistanceField()
                                     : nav_grid_.field_via(subgoal.converters, fields_.back()));
    }
    start_cost_ = std::max(evaluate(simulation).cost, 10 * move_length_);
    loss_weight_ = 0.4f * start_cost_;
}

Evaluation Heuristic::evaluate(const sim::Simulation& simulation) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    std::vector<physics::Particle> sample = sample_of(simulation);
    const float strayed = simulation.level().view == level::View::top && !simulation.flood()
                              ? stray_fraction(sample, simulation)
                              : 0;
    const float draining = predict_positions(sample);
    Evaluation evaluation;
    assign_particles(sample, simulation, evaluation);
    for (const physics::Particle& particle : sample)
        evaluation.mean_velocity += particle.velocity / static_cast<float>(sample.size());

    // Liquid at risk counts only in part, since it can still be turned from a drain or gathered again.
    const float at_risk = (0.5f * draining + 0.7f * strayed) * static_cast<float>(progress.left);
    evaluation.spare_lost =
        fraction_of_spare(progress, static_cast<float>(progress.start - progress.left) + at_risk);
    evaluation.loss_cost = loss_weight_ * (evaluation.spare_lost + 2 * square(evaluation.spare_lost));
    for (const sim::GoalProgress::Goal& goal : progress.goals) {
        const float fill =
            goal.held >= goal.needed ? 1 : static_cast<float>(goal.held) / static_cast<float>(goal.needed);
        evaluation.goal_fill += (goal.pure ? fill : fill / 4) / static_cast<float>(progress.goals.size());
    }
    evaluation.cost += evaluation.loss_cost + 2 * move_length_ * (1 - evaluation.goal_fill) +
                       start_cost_ * machine_work_left(simulation);
    evaluation.bucket = bucket_of(sample, simulation, evaluation);
    return evaluation;
}

// Returns the fraction of the liquid that has strayed. On a tray, one tilt cannot steer many puddles. So each
// subgoal is allowed one puddle, and the smaller ones count as strays.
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
    sizes.resize(fields_.size() + (simulation.level().dyed ? 1 : 0));  // Mixing a dye takes two puddles.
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

// Returns the particles that could serve a subgoal, nearest first.
std::vector<Heuristic::Candidate> Heuristic::candidates_for(std::size_t index,
                                                            std::span<const physics::Particle> sample,
                                                            const sim::Simulation& simulation) const {
    const Subgoal& subgoal = subgoals_[index];
    const auto dye_error = [&](physics::Dye dye) {
        return std::max(glm::distance(dye, *subgoal.filter.dye) - subgoal.filter.tolerance / 2, 0.0f);
    };
    physics::Dye mixed_dye(0);  // The colour if all the liquid were mixed.
    for (const physics::Particle& particle : sample)
        mixed_dye += particle.material.dye() / static_cast<float>(sample.size());

    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < sample.size() && !subgoal.body; ++i) {
        const physics::ParticleMaterial material = sample[i].material;
        if (!physics::has_material(subgoal.material_set, material.id())) continue;
        const bool gas = simulation.level().liquids[material.id()].material.gas;
        const bool changed =
            subgoal.filter.dye ? material.is_dyed() : gas || subgoal.filter.matches(material);
        FlowSample route =
            nav_grid_.sample(changed || subgoal.converters.empty() ? fields_[index] : detour_fields_[index],
                             sample[i].position);
        if (gas || (simulation.flood() && simulation.level().liquids[material.id()].material.density < 1))
            route.direction = -route.direction;
        if (subgoal.filter.dye)
            route.distance +=
                2 * move_length_ * dye_error(material.dye()) + 80 * move_length_ * dye_error(mixed_dye);
        candidates.push_back({route, i});
    }
    std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return a.route.distance < b.route.distance;
    });
    return candidates;
}

// Returns the subgoals to work on. Those that set a latch or are not yet on come first, without the others.
std::vector<std::size_t> Heuristic::active_subgoals(const sim::Simulation& simulation) const {
    std::vector<std::size_t> open;
    std::vector<std::size_t> first;
    for (std::size_t i = 0; i < subgoals_.size(); ++i) {
        const Subgoal& subgoal = subgoals_[i];
        if (subgoal.signal && (!seeks_triggers_ || subgoal.is_done(simulation))) continue;
        (subgoal.latches.empty() && simulation.machines().circuit().is_enabled(subgoal.signal) ? open : first)
            .push_back(i);
    }
    return first.empty() ? open : first;
}

// Each subgoal in turn takes the nearest free particles. The order matters, so a few orders are tried.
void Heuristic::assign_particles(std::span<const physics::Particle> sample, const sim::Simulation& simulation,
                                 Evaluation& evaluation) const {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const auto to_float = [](auto count) { return static_cast<float>(count); };
    const std::vector<std::size_t> open = active_subgoals(simulation);
    const bool only_triggers = subgoals_[open.back()].signal.has_value();

    std::vector<std::vector<Candidate>> candidates;
    int needed = 0;
    int trigger_particles = 0;
    for (const std::size_t i : open) {
        candidates.push_back(candidates_for(i, sample, simulation));
        (subgoals_[i].signal ? trigger_particles : needed) += subgoals_[i].body ? 0 : subgoals_[i].needed;
    }
    const float all = to_float(std::max((only_triggers ? 0 : progress.needed) + trigger_particles, 1));
    const float extra = 1 + spare_wanted * std::max(to_float(progress.start) - all, 0.0f) / all;
    const float scale = extra * to_float(sample.size()) / std::max(to_float(progress.left), extra * all);

    evaluation.cost = std::numeric_limits<float>::infinity();
    for (std::size_t first = 0; first < std::min(open.size(), max_subgoal_orders); ++first) {
        std::vector<Evaluation::Heading> headings(open.size());
        std::vector<bool> taken(sample.size());
        float cost = only_triggers ? start_cost_ : 0;
        for (std::size_t turn = 0; turn < open.size(); ++turn) {
            if (needed > progress.needed)
                taken.assign(sample.size(), false);  // Overlapping goals share liquid.
            const std::size_t slot = (first + turn) % open.size();
            const Subgoal& subgoal = subgoals_[open[slot]];
            if (subgoal.body) {
                const physics::BodyState& body = simulation.bodies().body_states()[*subgoal.body];
                const auto [distance, direction] = nav_grid_.sample(fields_[open[slot]], body.pose.position);
                headings[slot] = {distance, direction, direction,
                                  nav_grid_.drain_avoidance(body.pose.position) / 4.0f, body.velocity};
            } else {
                headings[slot] =
                    take_nearest(sample, candidates[slot], to_float(subgoal.needed) * scale, taken);
            }
            cost +=
                headings[slot].distance *
                (subgoal.body ? 1
                              : to_float(subgoal.needed) / to_float(std::max(needed + trigger_particles, 1)));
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
    if (wanted > 0) heading.distance += wanted / quota * start_cost_;  // The rest is in a tap, or lost.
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
    const auto put_quantized = [&](float value, float step) {
        out.put(static_cast<int>(std::floor(value / step + 0.5f)));
    };
    put_quantized(centre.x, move_length_);
    put_quantized(centre.y, move_length_);
    for (const Evaluation::Heading& heading : std::span(evaluation.headings).subspan(1))
        put_quantized(heading.distance, 4 * move_length_);
    put_quantized(fraction_of_spare(progress, static_cast<float>(progress.start - progress.left)), 0.34f);
    for (const sim::GoalProgress::Goal& goal : progress.goals)
        put_quantized(static_cast<float>(std::min(goal.held, goal.needed)),
                      static_cast<float>(goal.needed + 1) / 4);
    const level::Level& level = simulation.level();
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        out.put(simulation.machines().circuit().is_enabled(i));
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        if (!level.bodies[i].joint || !level.bodies[i].joint->limits) continue;
        put_quantized(glm::distance(simulation.bodies().body_states()[i].pose.position,
                                    level::centre_of(level.bodies[i])),
                      move_length_);
        put_quantized(static_cast<float>(simulation.bodies().angle(i)), 0.6f);
    }
    for (const int count : progress.left_by_material)
        put_quantized(static_cast<float>(level.is_plain_water() ? 0 : count),
                      static_cast<float>(progress.total_at_start() + 1) / 4);
    put_quantized(static_cast<float>(simulation.liquid().stones().size()), 40);
    put_quantized(machine_work_left(simulation), 0.25f);
    // The cost does not fall while a puddle freezes, so each stage of freezing gets its own bucket.
    int freeze_stage = 0;
    for (const sim::Ice::PendingFreeze& puddle : simulation.ice().pending_freezes())
        freeze_stage = std::max(freeze_stage, 1 + 3 * puddle.ticks / physics::ticks_per_second);
    if (freeze_stage > 0) out.put(freeze_stage);
    for (const physics::BodyState& body_state : simulation.ice_body_states()) {
        put_quantized(body_state.pose.position.x, move_length_);
        put_quantized(body_state.pose.position.y, move_length_);
    }
    return hash_of(out.bytes());
}

}  // namespace slosh::qa
