#include "physics/particles/collision/surface_shear.h"

#include <algorithm>

namespace slosh::physics {
namespace {

float max_speed_for(Vec2 gravity) {
    return shear_tuning.max_speed * std::sqrt(glm::length(gravity));
}

// A body may come to rest on a layer of particles that cannot get away. It must not stir the pool for ever.
bool has_stalled(Solid::Progress& progress, Vec2 position, Vec2 forwards) {
    const Vec2 moved = position - progress.shear_start;
    if (glm::dot(moved, forwards) > shear_tuning.min_progress || glm::length(moved) > 1 ||
        glm::distance(forwards, progress.shear_direction) > shear_tuning.max_turn) {
        progress.shear_start = position;
        progress.shear_direction = forwards;
        progress.shear_ticks = 0;
    }
    progress.shear_ticks = std::min(progress.shear_ticks + 1, shear_tuning.ticks_to_stall);
    return progress.shear_ticks == shear_tuning.ticks_to_stall;
}

Vec2 shear_of(Solid& body, std::span<const Facet> facets, float liquid_density, Vec2 gravity) {
    float length = 0;
    float dry_length = 0;
    for (const Facet& facet : facets) {
        length += facet.length;
        dry_length += facet.is_wet() || facet.is_in_gap() ? 0 : facet.length;
    }
    const float excess = body.density / liquid_density - 1;
    if (dry_length > shear_tuning.max_dry_share * length ||
        std::abs(excess) < shear_tuning.min_density_difference)
        return Vec2(0);
    const Vec2 net_gravity = gravity * (1 - liquid_density / body.density);
    // A support that pushes mostly from the side holds the body only by friction.
    const float held = -glm::dot(body.support, net_gravity);
    if (held > std::max(shear_tuning.max_support * glm::dot(net_gravity, net_gravity),
                        std::abs(cross(body.support, net_gravity))))
        return Vec2(0);
    const Vec2 forwards = glm::normalize(net_gravity);
    if (has_stalled(body.progress, body.pose.position, forwards)) return Vec2(0);
    return forwards *
           (shear_tuning.strength * liquid_density * glm::length(gravity) *
            std::min(1.0f, std::abs(excess) / shear_tuning.full_density_difference) *
            std::clamp(1 - glm::dot(body.velocity, forwards) / max_speed_for(gravity), 0.0f, 1.0f));
}

}  // namespace

void update_shear(BodySurfaces& surfaces, Solids& solids, Vec2 gravity) {
    for (const BodySurfaces::Body& body : surfaces.bodies()) {
        Solid& solid = solids[body.solid];
        if (!solid.driven && body.liquid_density > 0)
            solid.shear = shear_of(solid, surfaces.facets_of(body), body.liquid_density, gravity);
    }
}

float shear_at(Vec2 shear, Vec2 arm, Vec2 normal, float slip, Vec2 gravity) {
    const Vec2 outwards = cross(shear, arm) > 0 ? perp(shear) : -perp(shear);
    const float push = cross(normal, outwards * glm::dot(normal, glm::normalize(shear)) - shear);
    return push * std::clamp(1 - (push > 0 ? slip : -slip) / max_speed_for(gravity), 0.0f, 1.0f);
}

}  // namespace slosh::physics
