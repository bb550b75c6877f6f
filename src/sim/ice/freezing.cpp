// The liquid in the freezers is traced a few times per second. Each separate piece is a puddle. A puddle that
// stays unchanged for long enough becomes a block of ice.

#include "sim/ice/ice_tuning.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/sim/ice/ice.h"
#include "slosh/sim/ice/ice_shape.h"

#include <algorithm>
#include <utility>

namespace slosh::sim {
namespace {

// Returns how many ticks liquid at this point must rest before it freezes, or nothing if it cannot freeze
// there.
std::optional<int> freeze_ticks_at(Vec2 point, const level::Level& level,
                                   const Ice::Environment& environment) {
    std::optional<int> ticks;
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        const level::Zone& zone = level.zones[i];
        if ((zone.def->freeze_ticks == nullptr && !zone.def->melts_ice) ||
            !environment.circuit.is_enabled(zone.when) || !environment.zones[i].contains(point))
            continue;
        if (zone.def->melts_ice) return std::nullopt;
        const int here = zone.def->freeze_ticks(zone);
        ticks = std::min(ticks.value_or(here), here);
    }
    return ticks;
}

// The particles that lie in a freezer and can freeze.
struct ColdParticles {
    std::vector<Vec2> positions;
    std::vector<float> squared_speeds;
    std::vector<int> freeze_ticks;
};

ColdParticles find_cold_particles(const SimContext& context, const Ice::Environment& environment,
                                  physics::MaterialSet freezable) {
    ColdParticles cold;
    for (const physics::Particle& particle : context.liquid.particles()) {
        if (!physics::has_material(freezable, particle.material.id())) continue;
        const std::optional<int> ticks_needed =
            freeze_ticks_at(particle.position, context.level, environment);
        if (!ticks_needed) continue;
        cold.positions.push_back(particle.position);
        cold.squared_speeds.push_back(glm::dot(particle.velocity, particle.velocity));
        cold.freeze_ticks.push_back(*ticks_needed);
    }
    return cold;
}

std::optional<Ice::PendingFreeze> still_puddle_in(const geometry::Region& region, const ColdParticles& cold,
                                                  float max_squared_speed) {
    Ice::PendingFreeze puddle{Vec2(0), 0, 0, 0};
    DVec2 position_sum(0);
    double squared_speeds = 0;
    for (std::size_t i = 0; i < cold.positions.size(); ++i) {
        if (!region.contains(cold.positions[i])) continue;
        ++puddle.particles;
        puddle.ticks_needed = std::max(puddle.ticks_needed, cold.freeze_ticks[i]);
        position_sum += cold.positions[i];
        squared_speeds += cold.squared_speeds[i];
    }
    if (puddle.particles == 0 || squared_speeds / puddle.particles > max_squared_speed) return std::nullopt;
    puddle.centre = position_sum / static_cast<double>(puddle.particles);
    return puddle;
}

// Moves a point that is just outside a block to the inside, or returns nothing if it is too far away. Liquid
// under pressure lies closer to a wall than the block's edge does, but it still belongs to the block.
std::optional<Vec2> pull_inside(const geometry::Outline& block, Vec2 point, float spacing) {
    geometry::DistanceResult nearest{ice_tuning.capture_distance * spacing, Vec2(0)};
    geometry::for_each_edge(block, [&](Vec2 from, Vec2 to) {
        if (const geometry::DistanceResult to_edge = geometry::Capsule(from, to, 0).distance_to(point);
            to_edge.distance < nearest.distance)
            nearest = to_edge;
    });
    if (nearest.normal == Vec2(0)) return std::nullopt;
    return point - nearest.normal * (nearest.distance + spacing / 20);
}

int ticks_rested(const Ice::PendingFreeze& puddle, std::span<const Ice::PendingFreeze> before,
                 float spacing) {
    for (const Ice::PendingFreeze& old : before) {
        if (glm::distance(old.centre, puddle.centre) <= ice_tuning.max_rest_drift * spacing &&
            std::abs(old.particles - puddle.particles) <=
                2 + static_cast<int>(ice_tuning.max_rest_count_change * static_cast<float>(old.particles)))
            return old.ticks + ice_tuning.ticks_between_freeze_checks;
    }
    return 0;
}

}  // namespace

int Ice::freeze(const SimContext& context, const Environment& environment, int tick) {
    const float spacing = context.level.spacing;
    const std::vector<PendingFreeze> before = std::exchange(pending_freezes_, {});
    const ColdParticles cold = find_cold_particles(context, environment, freezable_);
    const float max_squared_speed = square(ice_tuning.max_rest_speed * spacing);
    if (blocks_.size() >= max_blocks || std::none_of(cold.squared_speeds.begin(), cold.squared_speeds.end(),
                                                     [&](float speed) { return speed <= max_squared_speed; }))
        return 0;

    int frozen = 0;
    for (const geometry::Outline& piece : geometry::connected_components(
             subtract_solids(context, environment, trace_ice_outline(cold.positions, spacing)))) {
        if (!can_be_ice(piece, spacing, ice_tuning.clearance)) continue;
        const geometry::Region region(piece);
        std::optional<PendingFreeze> puddle = still_puddle_in(region, cold, max_squared_speed);
        const physics::ParticleFilter unfreezable{physics::any_liquid & ~freezable_};
        if (!puddle || (context.liquid.count_active_in(region, unfreezable) +
                        context.liquid.count_sleeping_in(region, unfreezable))
                               .matching > 0)
            continue;
        puddle->ticks = ticks_rested(*puddle, before, spacing);
        if (puddle->ticks < puddle->ticks_needed) {
            pending_freezes_.push_back(*puddle);
        } else {
            frozen += freeze_puddle(context, piece, tick);
        }
    }
    return frozen;
}

int Ice::freeze_puddle(const SimContext& context, const geometry::Outline& puddle, int tick) {
    const float spacing = context.level.spacing;
    std::vector<geometry::Outline> pieces = geometry::connected_components(
        geometry::try_clip([&] { return shrink_for_clearance(puddle, spacing); }));
    std::erase_if(pieces, [&](const geometry::Outline& piece) { return !can_be_ice(piece, spacing); });
    pieces.resize(std::min(pieces.size(), max_blocks - blocks_.size()));
    if (pieces.empty()) return 0;

    std::vector<physics::Particle> unfrozen =
        context.liquid.extract(geometry::Region(puddle), physics::any_liquid);
    const std::size_t taken = unfrozen.size();
    for (geometry::Outline& piece : pieces) {
        const geometry::Region region(piece);
        IceBlock block{std::move(piece), {}, Vec2(0), tick};
        std::erase_if(unfrozen, [&](const physics::Particle& particle) {
            const std::optional<Vec2> position = region.contains(particle.position)
                                                     ? particle.position
                                                     : pull_inside(block.outline, particle.position, spacing);
            if (position) block.particles.push_back({*position, particle.pressure, particle.material});
            return position.has_value();
        });
        if (!block.particles.empty()) add(context, std::move(block), {});
    }
    context.liquid.insert(unfrozen);
    return static_cast<int>(taken - unfrozen.size());
}

geometry::Outline Ice::subtract_solids(const SimContext& context, const Environment& environment,
                                       const geometry::Outline& outline) const {
    if (outline.empty()) return {};
    const Aabb bounds = geometry::bounds_of(outline);
    geometry::Outline solids = environment.bodies_in(bounds);
    const auto add_solid = [&](const geometry::Outline& solid) {
        solids.insert(solids.end(), solid.begin(), solid.end());
    };
    for (std::size_t i = 0; i < blocks_.size(); ++i)
        add_solid(geometry::transformed(blocks_[i]->outline, body_state_of(context, i).pose));
    if (context.sand != nullptr) add_solid(context.sand->pieces_near(bounds));
    const float radius = context.liquid.stone_radius();
    for (const Vec2 stone : context.liquid.stones()) {
        if (bounds.expanded(radius).contains(stone))
            add_solid(geometry::disc(stone, 1.1f * radius, radius / 10));
    }
    return geometry::try_clip([&] {
        const geometry::Outline in_room = geometry::intersect(outline, context.level.body_open_area);
        return solids.empty() ? in_room : geometry::subtract(in_room, solids);
    });
}

}  // namespace slosh::sim
