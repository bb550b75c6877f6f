#include "slosh/qa/trail.h"

#include "slosh/core/chance.h"
#include "slosh/game/recording.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr std::size_t most_streaks = 4'000;
constexpr int streaks_a_tick = 8;
constexpr float streak_seconds = 0.05f;
constexpr float resting_speed = 0.5f;
constexpr float spots_along = 7;
constexpr float least_share = 0.003f;

/// Merges nearby particles into clusters.
class Heaps {
public:
    explicit Heaps(const Level& level) : reach_(std::max(level.size.x, level.size.y) / spots_along) {}

    void add(Vec2 at, float share) {
        const auto near = std::find_if(spots_.begin(), spots_.end(), [&](const FlowTrace::Spot& spot) {
            return glm::distance(spot.at, at) < reach_;
        });
        if (near == spots_.end()) return spots_.push_back({at, share});
        near->share += share;
        near->at = glm::mix(near->at, at, share / near->share);
    }

    std::vector<FlowTrace::Spot> spots() {
        std::erase_if(spots_, [](const FlowTrace::Spot& spot) { return spot.share < least_share; });
        return std::move(spots_);
    }

private:
    float reach_;
    std::vector<FlowTrace::Spot> spots_;
};

// Returns the positions of the particles that are about to meet a drain. Particles have no ids, so this is
// how the drained ones are estimated.
std::vector<Vec2> about_to_drain(std::span<const Particle> particles, std::span<const Region> drains,
                                 float reach) {
    std::vector<Vec2> places;
    for (const Particle& particle : particles) {
        const Vec2 next = particle.position + particle.velocity / static_cast<float>(ticks_per_second);
        const auto takes = [&](const Region& drain) {
            return drain.meets(particle.position, next) ||
                   drain.meets(next - Vec2(reach, 0), next + Vec2(reach, 0)) ||
                   drain.meets(next - Vec2(0, reach), next + Vec2(0, reach));
        };
        if (std::any_of(drains.begin(), drains.end(), takes)) places.push_back(next);
    }
    return places;
}

void add_streaks(std::span<const Particle> particles, int tick, float spacing, Chance& chance,
                 std::vector<FlowTrace::Streak>& streaks) {
    for (int i = 0; i < streaks_a_tick && !particles.empty(); ++i) {
        const Particle& particle = particles[chance.below(particles.size())];
        const Vec2 way = particle.velocity * streak_seconds;
        if (glm::length(way) > spacing / 2)
            streaks.push_back({{particle.position - way, particle.position}, static_cast<float>(tick)});
    }
}

}  // namespace

std::optional<FlowTrace> trail_of(const Level& level, const Script& script, int last_tick,
                                  const std::function<bool()>& stop) {
    Simulation simulation(level);
    Recording recording(simulation);
    const float one = 1 / static_cast<float>(std::max(simulation.rules().tally().all_at_start(), 1));
    const std::vector<Region> drains(level.drains.begin(), level.drains.end());
    Chance chance(1);
    Heaps drained(level);
    FlowTrace trail;
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
        if (stop()) return std::nullopt;
        const std::vector<Particle> before = simulation.particles();
        const Tilt tilt = within_limits(level, script.at(simulation.ticks()));
        if (const int lost = count_of(simulation.tick(tilt), Event::Kind::drained); lost > 0) {
            const std::vector<Vec2> places =
                about_to_drain(before, drains, level.flood ? 2 * level.flood->cell : level.spacing);
            for (const Vec2 place : places)
                drained.add(place, one * static_cast<float>(lost) / static_cast<float>(places.size()));
        }
        recording.add(tilt, simulation);
        add_streaks(before, simulation.ticks(), level.spacing, chance, trail.streaks);
    }
    for (std::size_t i = 0; i < trail.streaks.size() && i < most_streaks; ++i)
        std::swap(trail.streaks[i], trail.streaks[i + chance.below(trail.streaks.size() - i)]);
    while (trail.streaks.size() > most_streaks) trail.streaks.pop_back();
    for (FlowTrace::Streak& streak : trail.streaks) streak.when /= static_cast<float>(simulation.ticks());

    std::vector<Region> goals;
    for (const Goal& goal : level.goals) goals.emplace_back(goal.outline);
    Heaps stranded(level);
    for (const Particle& particle : simulation.particles()) {
        if (glm::length(particle.velocity) < resting_speed &&
            std::none_of(goals.begin(), goals.end(),
                         [&](const Region& goal) { return goal.contains(particle.position); }))
            stranded.add(particle.position, one);
    }
    trail.drained = drained.spots();
    trail.stranded = stranded.spots();
    trail.take = recording.take(simulation);
    trail.ticks = simulation.ticks();
    return trail;
}

}  // namespace slosh
