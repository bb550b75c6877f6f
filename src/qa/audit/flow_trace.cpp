#include "slosh/qa/audit/flow_trace.h"

#include "slosh/base/rng.h"
#include "slosh/sim/play.h"
#include "slosh/sim/rewind/recording.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t max_streaks = 4'000;
constexpr int streaks_per_tick = 8;
constexpr float streak_seconds = 0.05f;
constexpr float resting_speed = 0.5f;
constexpr float clusters_across = 7;
constexpr float min_cluster_fraction = 0.003f;

/// Merges nearby particles into clusters.
class ClusterBuilder {
public:
    explicit ClusterBuilder(const level::Level& level)
        : radius_(std::max(level.size.x, level.size.y) / clusters_across) {}

    void add(Vec2 at, float fraction) {
        const auto near = std::find_if(
            clusters_.begin(), clusters_.end(),
            [&](const FlowTrace::Cluster& cluster) { return glm::distance(cluster.centre, at) < radius_; });
        if (near == clusters_.end()) return clusters_.push_back({at, fraction});
        near->fraction += fraction;
        near->centre = glm::mix(near->centre, at, fraction / near->fraction);
    }

    std::vector<FlowTrace::Cluster> clusters() {
        std::erase_if(clusters_, [](const FlowTrace::Cluster& cluster) {
            return cluster.fraction < min_cluster_fraction;
        });
        return std::move(clusters_);
    }

private:
    float radius_;
    std::vector<FlowTrace::Cluster> clusters_;
};

// Returns the positions of the particles that are about to meet a drain. Particles have no ids, so this is
// how the drained ones are estimated.
std::vector<Vec2> about_to_drain(std::span<const physics::Particle> particles,
                                 std::span<const geometry::Region> drains, float radius) {
    std::vector<Vec2> places;
    for (const physics::Particle& particle : particles) {
        const Vec2 next =
            particle.position + particle.velocity / static_cast<float>(physics::ticks_per_second);
        const auto takes = [&](const geometry::Region& drain) {
            return drain.intersects_segment(particle.position, next) ||
                   drain.intersects_segment(next - Vec2(radius, 0), next + Vec2(radius, 0)) ||
                   drain.intersects_segment(next - Vec2(0, radius), next + Vec2(0, radius));
        };
        if (std::any_of(drains.begin(), drains.end(), takes)) places.push_back(next);
    }
    return places;
}

void add_streaks(std::span<const physics::Particle> particles, int tick, float spacing, Rng& rng,
                 std::vector<FlowTrace::Streak>& streaks) {
    for (int i = 0; i < streaks_per_tick && !particles.empty(); ++i) {
        const physics::Particle& particle = particles[rng.index_below(particles.size())];
        const Vec2 displacement = particle.velocity * streak_seconds;
        if (glm::length(displacement) > spacing / 2)
            streaks.push_back(
                {{particle.position - displacement, particle.position}, static_cast<float>(tick)});
    }
}

}  // namespace

std::optional<FlowTrace> trace_flow(const level::Level& level, const level::InputTrack& track, int last_tick,
                                    const std::function<bool()>& stop) {
    sim::Simulation simulation(level);
    sim::Recording recording(simulation);
    const float particle_fraction =
        1 / static_cast<float>(std::max(simulation.rules().progress().total_at_start(), 1));
    std::vector<geometry::Region> drains;
    drains.reserve(level.drains.size());
    for (const level::Drain& drain : level.drains) drains.emplace_back(drain.outline);
    Rng rng(1);
    ClusterBuilder drained(level);
    FlowTrace trace;
    std::vector<physics::Particle> before = simulation.particles();
    const auto trace_tick = [&](const level::TickInput& input) {
        if (const int lost = sim::count_of(simulation.events(), level::Event::Kind::drained); lost > 0) {
            const std::vector<Vec2> places =
                about_to_drain(before, drains, level.flood ? 2 * level.flood->cell_size : level.spacing);
            for (const Vec2 place : places)
                drained.add(place,
                            particle_fraction * static_cast<float>(lost) / static_cast<float>(places.size()));
        }
        recording.add({level::clamp_tilt(level, input.tilt), input.commands}, simulation);
        add_streaks(before, simulation.ticks(), level.spacing, rng, trace.streaks);
        before = simulation.particles();
        return !stop();
    };
    if (!sim::play_until(simulation, track, last_tick, trace_tick)) return std::nullopt;
    for (std::size_t i = 0; i < trace.streaks.size() && i < max_streaks; ++i)
        std::swap(trace.streaks[i], trace.streaks[i + rng.index_below(trace.streaks.size() - i)]);
    while (trace.streaks.size() > max_streaks) trace.streaks.pop_back();
    for (FlowTrace::Streak& streak : trace.streaks) streak.time /= static_cast<float>(simulation.ticks());

    std::vector<geometry::Region> goals;
    for (const level::Goal& goal : level.goals) goals.emplace_back(goal.outline);
    ClusterBuilder stranded(level);
    for (const physics::Particle& particle : simulation.particles()) {
        if (glm::length(particle.velocity) < resting_speed &&
            std::none_of(goals.begin(), goals.end(),
                         [&](const geometry::Region& goal) { return goal.contains(particle.position); }))
            stranded.add(particle.position, particle_fraction);
    }
    trace.drained = drained.clusters();
    trace.stranded = stranded.clusters();
    trace.run = recording.to_run(simulation);
    trace.ticks = simulation.ticks();
    return trace;
}

}  // namespace slosh::qa
