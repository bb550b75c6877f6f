#include "stuck.h"

#include "slosh/game/simulation.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int looks = 24;  // During one full turn of gravity.
constexpr int ticks_between_looks = 15;
constexpr float stir = 0.2f;  // In spacings.

// Keeps only the places that still hold a particle. Particles have no ids, so they are tracked by position.
// In moving liquid another particle may be in that place at one check, but not at all of them.
void keep_occupied(std::vector<Vec2>& places, std::vector<Particle> particles, float reach) {
    std::sort(particles.begin(), particles.end(),
              [](const Particle& a, const Particle& b) { return a.position.x < b.position.x; });
    std::erase_if(places, [&](Vec2 place) {
        auto near = std::partition_point(particles.begin(), particles.end(), [&](const Particle& particle) {
            return particle.position.x < place.x - reach;
        });
        for (; near != particles.end() && near->position.x <= place.x + reach; ++near) {
            if (glm::distance(near->position, place) <= reach) return false;
        }
        return true;
    });
}

}  // namespace

int count_stuck(const Level& level, const Script& script, int last_tick) {
    if (level.gravity == 0 || level.flood) return 0;
    Level unbounded = level;
    unbounded.max_tilt = 180;
    Simulation simulation(unbounded);
    while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing)
        simulation.tick(within_limits(level, script.at(simulation.ticks())));

    std::vector<Vec2> places;
    for (const Particle& particle : simulation.liquid().particles()) places.push_back(particle.position);
    for (int look = 1; look <= looks && !places.empty(); ++look) {
        const double angle = 360.0 * look / looks;
        const Tilt tilt = level.view == View::side ? Tilt(angle, 0) : 45.0 * direction(to_radians(angle));
        for (int tick = 0; tick < ticks_between_looks; ++tick) simulation.tick(tilt);
        keep_occupied(places, simulation.liquid().particles(), stir * level.spacing);
    }
    // Stone traps some of the liquid that made it. That is intended, so those particles do not count.
    const std::span<const Vec2> stones = simulation.liquid().stones();
    std::erase_if(places, [&](Vec2 place) {
        return std::any_of(stones.begin(), stones.end(),
                           [&](Vec2 stone) { return glm::distance(stone, place) < 2 * level.spacing; });
    });
    return static_cast<int>(places.size());
}

}  // namespace slosh
