#include "qa/audit/stuck_particles.h"

#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr int position_checks = 24;  // During one full turn of gravity.
constexpr int ticks_between_position_checks = 15;
constexpr float min_movement = 0.2f;  // In spacings.

// Keeps only the places that still hold a particle. Particles have no ids, so they are tracked by position.
// In moving liquid another particle may be in that place at one check, but not at all of them.
void keep_occupied(std::vector<Vec2>& places, std::vector<physics::Particle> particles, float radius) {
    std::sort(particles.begin(), particles.end(), [](const physics::Particle& a, const physics::Particle& b) {
        return a.position.x < b.position.x;
    });
    std::erase_if(places, [&](Vec2 place) {
        auto near = std::partition_point(
            particles.begin(), particles.end(),
            [&](const physics::Particle& particle) { return particle.position.x < place.x - radius; });
        for (; near != particles.end() && near->position.x <= place.x + radius; ++near) {
            if (glm::distance(near->position, place) <= radius) return false;
        }
        return true;
    });
}

// Returns the track with the level's tilt limit applied in every tick, for use on a level that has no limit.
level::InputTrack clamped_track(const level::InputTrack& track, const level::Level& level, int last_tick) {
    level::InputTrack clamped{{}, track.commands};
    for (int tick = 0; tick < last_tick; ++tick)
        clamped.keys.push_back({tick, level::clamp_tilt(level, track.tilt_at(tick))});
    return clamped;
}

}  // namespace

int count_stuck(const level::Level& level, const level::InputTrack& track, int last_tick) {
    if (level.gravity == 0 || level.flood) return 0;
    level::Level unbounded = level;
    unbounded.max_tilt = 180;
    sim::Simulation simulation(unbounded);
    sim::play_until(simulation, clamped_track(track, level, last_tick), last_tick);

    std::vector<Vec2> places;
    for (const physics::Particle& particle : simulation.liquid().particles())
        places.push_back(particle.position);
    for (int check_index = 1; check_index <= position_checks && !places.empty(); ++check_index) {
        const double angle = 360.0 * check_index / position_checks;
        const level::Tilt tilt =
            level.view == level::View::side ? level::Tilt(angle, 0) : 45.0 * direction(to_radians(angle));
        sim::play_until(simulation, {.keys = {{0, tilt}}}, simulation.ticks() + ticks_between_position_checks,
                        {}, sim::AfterEnd::play_on);
        keep_occupied(places, simulation.liquid().particles(), min_movement * level.spacing);
    }
    // Stone traps some of the liquid that made it. That is intended, so those particles do not count.
    const std::span<const Vec2> stones = simulation.liquid().stones();
    std::erase_if(places, [&](Vec2 place) {
        return std::any_of(stones.begin(), stones.end(),
                           [&](Vec2 stone) { return glm::distance(stone, place) < 2 * level.spacing; });
    });
    return static_cast<int>(places.size());
}

}  // namespace slosh::qa
