#include "slosh/qa/audit/flow_trace.h"

#include "slosh/base/rng.h"
#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t max_streaks = 4'000;
constexpr std::size_t max_states = 64;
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

// The first few streaks may be mere spray. The player gets a second in hand.
const sim::SavedRun* FlowTrace::state_before(Vec2 point, float reach) const {
    constexpr std::size_t min_streaks = 4;
    std::vector<float> times;
    for (const Streak& streak : streaks) {
        if (glm::distance(streak.segment.to, point) < reach) times.push_back(streak.time);
    }
    if (times.size() < min_streaks) return nullptr;
    std::sort(times.begin(), times.end());
    const float arrival = times[times.size() / 20] * static_cast<float>(ticks) - physics::ticks_per_second;
    return &*std::find_if(states.rbegin(), states.rend() - 1, [&](const sim::SavedRun& state) {
        return static_cast<float>(state.recording.ticks()) <= arrival;
    });
}

std::optional<FlowTrace> trace_flow(const level::Level& level, const level::InputTrack& track, int last_tick,
                                    const std::function<bool()>& stop) {
    sim::Simulation simulation(level);
    sim::Recording recording(simulation);
    Rng rng(1);
    LossLedger ledger(simulation);
    FlowTrace trace;
    trace.particles = simulation.rules().progress().total_at_start();
    std::vector<physics::Particle> before = simulation.particles();
    int state_interval = physics::ticks_per_second;
    trace.states.push_back({simulation.snapshot(), recording, level::Tilt(0)});
    const auto trace_tick = [&](const level::TickInput& input) {
        ledger.update(simulation, simulation.events());
        recording.add({level::clamp_tilt(level, input.tilt), input.commands}, simulation);
        add_streaks(before, simulation.ticks(), level.spacing, rng, trace.streaks);
        before = simulation.particles();
        if (simulation.ticks() % state_interval == 0 && simulation.outcome() == level::Outcome::playing)
            trace.states.push_back({simulation.snapshot(), recording, level::clamp_tilt(level, input.tilt)});
        if (trace.states.size() > max_states) {
            state_interval *= 2;
            std::erase_if(trace.states, [&](const sim::SavedRun& state) {
                return state.recording.ticks() % state_interval != 0;
            });
        }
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
            stranded.add(particle.position, 1 / static_cast<float>(std::max(trace.particles, 1)));
    }
    trace.losses = ledger.losses();
    trace.stranded = stranded.clusters();
    trace.run = recording.to_run(simulation);
    trace.ticks = simulation.ticks();
    return trace;
}

}  // namespace slosh::qa
