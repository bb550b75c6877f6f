#include "qa/search/features.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace slosh::qa {
namespace {

constexpr float min_share = 0.03f;  // A kind of liquid with less than this is ignored.
constexpr float share_step = 0.25f;
constexpr float fill_step = 0.25f;
constexpr float angle_step = 0.5f;
constexpr float momentum_seconds = 0.25f;  // A velocity counts as the distance that it covers in this time.

template <class... Values>
std::uint64_t hash_of_all(const Values&... values) {
    ByteWriter out;
    out.put_all(values...);
    return hash_of(out.bytes());
}

// The sums over all particles of one liquid and rough colour, which are either all frozen or all not.
struct LiquidKind {
    float count = 0;
    Vec2 positions{0};
    Vec2 squares{0};
    Vec2 velocities{0};
    float speeds = 0;
};

std::map<std::uint32_t, LiquidKind> kinds_of_liquid(const sim::Simulation& simulation,
                                                    std::span<const physics::Particle> particles) {
    std::map<std::uint32_t, LiquidKind> kinds;
    const auto add = [&](physics::ParticleMaterial material, bool is_frozen, Vec2 position, Vec2 velocity) {
        const std::uint32_t key = material.with_dye_channels(glm::uvec3(material.dye() * 2.0f + 0.5f)).bits;
        LiquidKind& kind = kinds[2 * key + (is_frozen ? 1 : 0)];
        ++kind.count;
        kind.positions += position;
        kind.squares += position * position;
        kind.velocities += velocity;
        kind.speeds += glm::length(velocity);
    };
    for (const physics::Particle& particle : particles)
        add(particle.material, false, particle.position, particle.velocity);
    for (std::size_t i = 0; i < simulation.ice().blocks().size(); ++i) {
        const physics::BodyState& block = simulation.ice_body_states()[i];
        for (const sim::IceBlock::IceParticle& particle : simulation.ice().blocks()[i]->particles)
            add(particle.material, true, block.pose.to_world(particle.position), block.velocity);
    }
    return kinds;
}

void add_liquids(const sim::Simulation& simulation, std::span<const physics::Particle> particles,
                 float cell_size, ByteWriter& stage, Features& features) {
    const auto total = static_cast<float>(simulation.rules().progress().total_at_start());
    for (const auto& [key, kind] : kinds_of_liquid(simulation, particles)) {
        if (kind.count < min_share * total) continue;
        stage.put_all(key, quantised(kind.count / total + share_step / 3, share_step));
        const Vec2 centre = kind.positions / kind.count;
        const Vec2 variance = kind.squares / kind.count - centre * centre;
        const float radius = std::sqrt(positive_part(variance.x + variance.y));
        // This is 0.4 for a round puddle.
        const float spread = radius / (std::sqrt(kind.count) * simulation.level().spacing);
        features.places.push_back(hash_of_all(key, quantised(centre.x, cell_size),
                                              quantised(centre.y, cell_size), spread > 0.7f, spread > 1.3f));
        const float share = kind.count / total;
        features.coordinates[hash_of_all('l', key)] =
            share * glm::vec3(centre - simulation.level().size / 2.0f, radius);
        features.coordinates[hash_of_all('v', key)] =
            share * glm::vec3(kind.velocities / kind.count * momentum_seconds, 3 * cell_size);
        features.top_speed = std::max(features.top_speed, kind.speeds / kind.count);
    }
    stage.put(quantised(static_cast<float>(simulation.liquid().stones().size()), share_step * total + 1));
}

void add_bodies(const sim::Simulation& simulation, float cell_size, ByteWriter& stage, Features& features) {
    const level::Level& level = simulation.level();
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const bool is_removed = simulation.machines().state().bodies[i].is_removed();
        stage.put(is_removed);
        const level::Body& body = level.bodies[i];
        if (is_removed || (body.drive && !body.drive->repeats)) continue;
        const physics::BodyState& state = simulation.bodies().body_states()[i];
        const Vec2 moved = state.pose.position - level::centre_of(body);
        const float step = body.joint ? cell_size / 3 : cell_size;
        const bool swings = body.joint && body.joint->limits;
        features.places.push_back(hash_of_all(
            'b', static_cast<int>(i), quantised(moved.x, step), quantised(moved.y, step),
            swings ? quantised(static_cast<float>(simulation.bodies().angle(i)), angle_step) : 0));
        features.coordinates[hash_of_all('b', static_cast<int>(i))] =
            glm::vec3(moved + state.velocity * momentum_seconds,
                      swings ? simulation.bodies().angle(i) * cell_size : 0) /
            std::sqrt(static_cast<float>(level.bodies.size()));
        features.top_speed = std::max(features.top_speed, glm::length(state.velocity));
    }
    for (const sim::RemovedAt rope : simulation.machines().state().ropes) stage.put(rope.is_removed());
}

void add_signals(const sim::Simulation& simulation, float cell_size, ByteWriter& stage, Features& features) {
    using Kind = level::Signal::Kind;
    const level::Level& level = simulation.level();
    ByteWriter timers;
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const auto [on, progress] = simulation.machines().circuit().states()[i];
        const Kind kind = level.signals[i].kind;
        if (kind == Kind::latch || kind == Kind::button) stage.put(on);
        if (kind == Kind::latch && on)
            features.coordinates[hash_of_all('s', static_cast<int>(i))].x = 2 * cell_size;
        if (kind == Kind::timer) {
            timers.put(on);
            features.coordinates[hash_of_all('t')].x =
                cell_size / 2 * static_cast<float>(level::seconds_in(simulation.ticks()));
        }
        if (kind <= Kind::turned && progress > 0)
            features.places.push_back(
                hash_of_all('s', static_cast<int>(i), on, quantised(progress, fill_step)));
    }
    // The same place is another opportunity when a timer has changed.
    const std::uint64_t phase = hash_of(timers.bytes());
    for (std::uint64_t& place : features.places) place += phase;
}

}  // namespace

int quantised(float value, float step) {
    return static_cast<int>(std::clamp(std::floor(value / step + 0.5f), -1e9f, 1e9f));
}

float distance_between(const Features& a, const Features& b) {
    std::map<std::uint64_t, glm::vec3> differences = a.coordinates;
    for (const auto& [key, value] : b.coordinates) differences[key] -= value;
    float distance = 0;
    for (const auto& [key, difference] : differences) distance += glm::length(difference);
    return distance;
}

Features features_of(const sim::Simulation& simulation, std::span<const physics::Particle> particles,
                     float cell_size, std::size_t steps) {
    Features features;
    ByteWriter stage;
    stage.put(static_cast<int>(steps));
    add_liquids(simulation, particles, cell_size, stage, features);
    add_bodies(simulation, cell_size, stage, features);
    if (features.places.empty()) features.places.push_back(0);
    add_signals(simulation, cell_size, stage, features);
    for (int i = 0; const sim::GoalProgress::Goal& goal : simulation.rules().progress().goals) {
        stage.put_all(goal.met(), quantised(goal.pure ? goal.fullness() : 0, fill_step));
        features.coordinates[hash_of_all('g', i++)].x = cell_size * goal.fullness();
    }
    features.coordinates[hash_of_all('n', static_cast<int>(steps))].x = cell_size;
    features.is_freezing = !simulation.ice().pending_freezes().empty();
    features.stage = hash_of(stage.bytes());
    return features;
}

}  // namespace slosh::qa
