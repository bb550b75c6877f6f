// A few times per second, the heated particles at a block's surface become liquid again. The rest of the
// block is traced again. It may form several blocks, or be too small to form any.

#include "sim/ice/ice_tuning.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/sim/ice/ice.h"
#include "slosh/sim/ice/ice_shape.h"

#include <algorithm>

namespace slosh::sim {
namespace {

bool is_near_surface(const geometry::Region& block, Vec2 position, float depth) {
    const std::array<Vec2, 4> offsets{{{depth, 0}, {-depth, 0}, {0, depth}, {0, -depth}}};
    return std::any_of(offsets.begin(), offsets.end(),
                       [&](Vec2 offset) { return !block.contains(position + offset); });
}

geometry::Outline outline_of_particles(std::span<const IceBlock::IceParticle> particles, float spacing) {
    std::vector<Vec2> positions;
    positions.reserve(particles.size());
    for (const IceBlock::IceParticle& particle : particles) positions.push_back(particle.position);
    return trace_ice_outline(positions, spacing);
}

// Returns the blocks that remain after melting, and removes their particles from `particles`. The whole
// outline of the melted particles is cut away, or they would be squeezed and burst out.
std::vector<IceBlock> remaining_blocks(const IceBlock& ice_block, const geometry::Outline& outline,
                                       std::vector<IceBlock::IceParticle>& particles,
                                       std::span<const IceBlock::IceParticle> melted, float spacing,
                                       std::size_t max_count) {
    const geometry::Outline left = geometry::try_clip([&] {
        return geometry::subtract(geometry::intersect(outline_of_particles(particles, spacing), outline),
                                  outline_of_particles(melted, spacing));
    });
    std::vector<IceBlock> remains;
    std::vector<geometry::Outline> pieces = geometry::connected_components(left);
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const geometry::Outline& a, const geometry::Outline& b) {
                         return geometry::moments_of(a).area > geometry::moments_of(b).area;
                     });
    for (geometry::Outline& piece : pieces) {
        if (remains.size() == max_count || !can_be_ice(piece, spacing)) continue;
        const geometry::Region region(piece);
        const auto first_inside = std::stable_partition(
            particles.begin(), particles.end(),
            [&](const IceBlock::IceParticle& particle) { return !region.contains(particle.position); });
        if (first_inside == particles.end()) continue;
        remains.push_back({std::move(piece),
                           {first_inside, particles.end()},
                           ice_block.origin_when_frozen,
                           ice_block.frozen_tick});
        particles.erase(first_inside, particles.end());
    }
    return remains;
}

// A block that is pressed into a thin wall reaches through it. This returns the largest part of a block that
// the walls leave in one piece, in the block's frame.
geometry::Outline main_part_of(const IceBlock& ice_block, const Pose& pose,
                               const geometry::Outline& open_area) {
    const std::vector<geometry::Outline> parts = geometry::connected_components(geometry::try_clip(
        [&] { return geometry::intersect(geometry::transformed(ice_block.outline, pose), open_area); }));
    if (parts.size() < 2) return ice_block.outline;
    geometry::Outline largest = *std::max_element(
        parts.begin(), parts.end(), [](const geometry::Outline& a, const geometry::Outline& b) {
            return geometry::moments_of(a).area < geometry::moments_of(b).area;
        });
    for (geometry::Loop& loop : largest) {
        for (Vec2& point : loop) point = pose.to_local(point);
    }
    return largest;
}

// Moves each particle that is in a wall, or beyond one, next to a particle that has room. Returns false if
// none has room.
template <class HasRoom>
bool move_out_of_walls(std::vector<physics::Particle>& particles, const HasRoom& has_room_at, float spacing) {
    const auto first_blocked = std::stable_partition(
        particles.begin(), particles.end(),
        [&](const physics::Particle& particle) { return has_room_at(particle.position); });
    if (first_blocked == particles.begin()) return particles.empty();
    for (auto particle = first_blocked; particle != particles.end(); ++particle) {
        const Vec2 from = particle->position;
        const Vec2 nearest =
            std::min_element(particles.begin(), first_blocked,
                             [&](const physics::Particle& a, const physics::Particle& b) {
                                 return glm::distance(a.position, from) < glm::distance(b.position, from);
                             })
                ->position;
        const Vec2 beside = nearest + clamp_length(nearest - from, spacing / 50);
        particle->position = has_room_at(beside) ? beside : nearest;
    }
    return true;
}

bool takes_ice(const level::Drain& drain, const Circuit& circuit) {
    return drain.takes_all() && circuit.is_enabled(drain.when);
}

}  // namespace

void Ice::melt(const SimContext& context, const Environment& environment, std::vector<level::Event>& events) {
    int melted = 0;
    // The remains of a block are appended, so iterating backwards visits each block once.
    for (std::size_t index = blocks_.size(); index-- > 0;) {
        if (falls_into_drain(context, environment, index)) {
            const auto count = static_cast<int>(blocks_[index]->particles.size());
            context.liquid.wake_in(
                body_state_of(context, index).pose.to_world(geometry::bounds_of(blocks_[index]->outline)));
            remove(context, index);
            events.push_back({level::Event::Kind::drained, 0, count});
            melted += count;
        } else if (const std::vector<bool> melting = find_melting_particles(context, environment, index);
                   !melting.empty()) {
            melted += melt_block(context, index, melting);
        }
    }
    if (melted > 0) events.push_back({level::Event::Kind::melted, 0, melted});
}

// On a tray, a block falls into a hole only if the hole is larger and the block's centre is over it.
bool Ice::falls_into_drain(const SimContext& context, const Environment& environment,
                           std::size_t index) const {
    const physics::BodyState& state = body_state_of(context, index);
    const Vec2 before =
        state.pose.position -
        state.velocity * (static_cast<float>(ice_tuning.ticks_between_melts) / physics::ticks_per_second);
    const double area = geometry::moments_of(blocks_[index]->outline).area;
    for (std::size_t i = 0; i < drains_.size() && context.level.view == level::View::top; ++i) {
        if (takes_ice(context.level.drains[i], environment.circuit) &&
            drains_[i].intersects_segment(before, state.pose.position) &&
            geometry::moments_of(context.level.drains[i].outline).area > area)
            return true;
    }
    return false;
}

// Returns a flag for each particle of the block, or an empty list if none melts.
std::vector<bool> Ice::find_melting_particles(const SimContext& context, const Environment& environment,
                                              std::size_t index) const {
    const level::Level& level = context.level;
    const IceBlock& ice_block = *blocks_[index];
    const Pose& pose = body_state_of(context, index).pose;
    const Aabb bounds = pose.to_world(geometry::bounds_of(ice_block.outline));
    std::vector<const geometry::Region*> heat_regions;
    for (std::size_t i = 0; i < level.zones.size(); ++i) {
        if (level.zones[i].def->melts_ice && environment.circuit.is_enabled(level.zones[i].when))
            heat_regions.push_back(&environment.zones[i]);
    }
    for (std::size_t i = 0; i < drains_.size() && level.view == level::View::side; ++i) {
        if (takes_ice(level.drains[i], environment.circuit)) heat_regions.push_back(&drains_[i]);
    }
    std::erase_if(heat_regions,
                  [&](const geometry::Region* heat) { return !heat->bounds().overlaps(bounds); });
    const physics::MaterialSet hot = level.hot_materials();
    if (heat_regions.empty() && hot == 0) return {};

    const geometry::Region block(ice_block.outline);
    std::vector<bool> melting;
    for (std::size_t i = 0; i < ice_block.particles.size(); ++i) {
        const Vec2 at = pose.to_world(ice_block.particles[i].position);
        const bool warm = std::any_of(heat_regions.begin(), heat_regions.end(),
                                      [&](const geometry::Region* heat) { return heat->contains(at); });
        if ((!warm && hot == 0) ||
            !is_near_surface(block, ice_block.particles[i].position, ice_tuning.melt_depth * level.spacing))
            continue;
        if (!warm && !context.liquid.reaches({at, at, ice_tuning.hot_radius * level.spacing}, hot)) continue;
        melting.resize(ice_block.particles.size());
        melting[i] = true;
    }
    return melting;
}

// Returns how many particles became liquid again.
int Ice::melt_block(const SimContext& context, std::size_t index, const std::vector<bool>& melting) {
    const IceBlockPtr ice_block = blocks_[index];
    const physics::BodyState state = body_state_of(context, index);
    std::vector<IceBlock::IceParticle> still_frozen;
    std::vector<IceBlock::IceParticle> melted;
    for (std::size_t i = 0; i < melting.size(); ++i)
        (melting[i] ? melted : still_frozen).push_back(ice_block->particles[i]);
    const geometry::Outline outline = main_part_of(*ice_block, state.pose, context.level.open_area);
    std::vector<IceBlock> remains = remaining_blocks(*ice_block, outline, still_frozen, melted,
                                                     context.level.spacing, max_blocks + 1 - blocks_.size());
    melted.insert(melted.end(), still_frozen.begin(), still_frozen.end());

    std::vector<physics::Particle> freed;
    for (const auto& [position, pressure, material] : melted) {
        const Vec2 at = state.pose.to_world(position);
        freed.push_back({at, state.velocity_at(at), pressure, material});
    }
    const geometry::Region region(outline);
    const auto has_room_at = [&](Vec2 point) {
        return context.liquid.has_room_at(point) && region.contains(state.pose.to_local(point));
    };
    if (!move_out_of_walls(freed, has_room_at, context.level.spacing)) return 0;
    remove(context, index);
    for (IceBlock& rest : remains) add(context, std::move(rest), state);
    context.liquid.insert(freed);
    return static_cast<int>(freed.size());
}

}  // namespace slosh::sim
