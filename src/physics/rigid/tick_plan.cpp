#include "physics/rigid/tick_plan.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace slosh::physics {
namespace {

constexpr int min_iterations = 8;
constexpr int max_iterations = 600;
// A large scene gets fewer iterations, so that bodies times iterations in a substep stay near this. A taut
// chain needs more to hold, whatever else is on the board.
constexpr int max_work = 8'000;
constexpr int min_affordable_for_chain = 48;
constexpr int max_steps = 8;
constexpr float max_vibration_per_step = 0.5f;  // In radians. At about 2, a link flails.
constexpr float chain_damping = 0.7f;           // In 1/s. A swing halves in two seconds.
constexpr float standard_gravity = 10;

// A union-find over the bodies. Each group is named by its first body.
class BodyGroups {
public:
    explicit BodyGroups(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::size_t of(std::size_t body) {
        while (parents_[body] != body) body = parents_[body] = parents_[parents_[body]];
        return body;
    }

    void join(std::size_t a, std::size_t b) { parents_[std::max(of(a), of(b))] = std::min(of(a), of(b)); }

private:
    std::vector<std::size_t> parents_;
};

// What the links do to one body.
struct LinkLoad {
    int links = 0;
    float tension = 0;  // The largest force in any of them.
    float curvature =
        0;  // The sum of their inverse lengths. With the tension, it gives the sideways stiffness.
};

std::vector<LinkLoad> link_loads_of(const BodyList& list, std::span<const Link> links, float last_dt) {
    std::vector<LinkLoad> loads(list.size());
    for (const Link& link : links) {
        for (const BodyOrBoard body : {link.a, link.b}) {
            if (!list.is_free(body)) continue;
            LinkLoad& load = loads[*body];
            ++load.links;
            load.tension = std::max(load.tension, link.impulse / last_dt);
            load.curvature +=
                1 / std::max(link.rope_length.value_or(2 * list.rigid_bodies[*body].radius), 1e-3f);
        }
    }
    return loads;
}

// Calls `visit(a, b)` for the pairs of bodies that could touch in this tick at these speeds.
template <class Visit>
void for_each_pair_in_reach(const BodyList& list, std::span<const float> speeds, const Visit& visit) {
    constexpr float spare_speed = 1;
    std::vector<Aabb> reaches(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list.is_absent(i)) continue;
        reaches[i] = list.states[i]
                         .pose.to_world(list.rigid_bodies[i].bounds)
                         .expanded((speeds[i] + spare_speed) / ticks_per_second);
        for (std::size_t other = 0; other < i; ++other) {
            if (reaches[i].overlaps(reaches[other])) visit(i, other);
        }
    }
}

// Joins the free bodies that may touch in this tick, and sets their safe travel. Returns how many steps a
// second keep every pair from passing through each other.
float join_neighbours(const BodyList& list, BodyGroups& groups, std::span<TickPlan::Body> plans) {
    std::vector<float> speeds(list.size());
    for (std::size_t i = 0; i < list.size(); ++i)
        speeds[i] = glm::length(list.states[i].velocity) +
                    std::abs(list.states[i].angular_velocity) * list.rigid_bodies[i].radius;
    // A blow may give a body the speed of any neighbour.
    std::vector<float> top_speeds = speeds;
    for_each_pair_in_reach(list, speeds, [&](std::size_t a, std::size_t b) {
        top_speeds[a] = std::max(top_speeds[a], speeds[b]);
        top_speeds[b] = std::max(top_speeds[b], speeds[a]);
    });
    float rate = 0;
    for_each_pair_in_reach(list, top_speeds, [&](std::size_t a, std::size_t b) {
        if (!list.is_free(a) || !list.is_free(b)) return;
        groups.join(a, b);
        const float travel = (list.rigid_bodies[a].thickness + list.rigid_bodies[b].thickness) / 4;
        for (const std::size_t each : {a, b}) {
            plans[each].safe_travel = std::min(plans[each].safe_travel, travel);
            rate = std::max(rate, top_speeds[each] / travel);
        }
    });
    return rate;
}

void find_carriers(const BodyList& list, std::span<const Link> links, std::span<TickPlan::Body> plans) {
    for (const Link& link : links) {
        if (!link.a || !link.b || list.is_free(link.a) == list.is_free(link.b)) continue;
        const auto [free, driven] =
            list.is_free(link.a) ? std::pair(*link.a, *link.b) : std::pair(*link.b, *link.a);
        plans[plans[free].mechanism].carrier = driven;
    }
    for (TickPlan::Body& plan : plans) plan.carrier = plans[plan.mechanism].carrier;
}

// A chain hangs from the board or a driven body, and has at least two bodies with more than one link.
void damp_chains(const BodyList& list, std::span<const Link> links, std::span<const LinkLoad> loads,
                 std::span<TickPlan::Body> plans) {
    const auto is_inner_link = [&](std::size_t i) {
        const std::optional<Joint>& joint = list.rigid_bodies[i].def.joint;
        return loads[i].links > 1 && !(joint && (joint->kind == Joint::Kind::rail || joint->motor));
    };
    std::vector<int> inner_links(list.size());
    std::vector<bool> hangs(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) inner_links[plans[i].mechanism] += is_inner_link(i) ? 1 : 0;
    for (const Link& link : links) {
        if (list.is_free(link.a) != list.is_free(link.b))
            hangs[plans[list.is_free(link.a) ? *link.a : *link.b].mechanism] = true;
    }
    for (std::size_t i = 0; i < list.size(); ++i) {
        const int count = inner_links[plans[i].mechanism];
        if (count < 2 || !hangs[plans[i].mechanism]) continue;
        // Friction grows with the load, so light links also bring a heavy load to rest.
        const float carried =
            is_inner_link(i) ? loads[i].tension / (standard_gravity * static_cast<float>(count)) : 0;
        plans[i].damping = chain_damping * (1 + carried / list.rigid_bodies[i].mass);
    }
}

}  // namespace

TickPlan::TickPlan(const BodyList& list, std::span<const Link> links, float last_dt, float substep_seconds,
                   float gravity) {
    BodyGroups groups(list.size());
    for (const Link& link : links) {
        if (list.is_free(link.a) && list.is_free(link.b)) groups.join(*link.a, *link.b);
    }
    for (std::size_t i = 0; i < list.size(); ++i)
        bodies.push_back({groups.of(i), std::nullopt, 0, std::numeric_limits<float>::max()});
    find_carriers(list, links, bodies);
    const std::vector<LinkLoad> loads = link_loads_of(list, links, last_dt);
    damp_chains(list, links, loads, bodies);
    const float impact_rate = join_neighbours(list, groups, bodies);

    std::vector<float> group_masses(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) group_masses[groups.of(i)] += list.rigid_bodies[i].mass;
    float mass_ratio = 1;
    float squared_frequency = 0;
    int free_count = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const RigidBody& body = list.rigid_bodies[i];
        if (!body.is_free()) continue;
        ++free_count;
        const float group_mass = group_masses[groups.of(i)];
        mass_ratio = std::max(mass_ratio, group_mass / body.mass);
        // A load that is about to land counts already. The end of a bar moves as if it had a quarter of its
        // mass.
        const float tension = std::max(loads[i].tension, 2 * group_mass * gravity);
        if (loads[i].links > 1)
            squared_frequency = std::max(squared_frequency, tension * loads[i].curvature * 4 / body.mass);
    }
    const float vibration_rate = std::sqrt(squared_frequency) / max_vibration_per_step;
    steps = static_cast<int>(
        std::clamp<float>(std::ceil(std::max(vibration_rate, impact_rate) * substep_seconds), 1, max_steps));
    const int affordable =
        std::clamp(max_work / (std::max(free_count, 1) * steps),
                   squared_frequency > 0 ? min_affordable_for_chain : min_iterations, max_iterations);
    iterations = static_cast<int>(
        std::clamp<float>(1.5f * mass_ratio, min_iterations, static_cast<float>(affordable)));
}

}  // namespace slosh::physics
