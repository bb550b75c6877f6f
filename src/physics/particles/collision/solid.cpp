#include "physics/particles/collision/solid.h"

#include <algorithm>

namespace slosh::physics {

Solid Solid::fixed(const geometry::Shape& walls, Vec2 board_size) {
    const Aabb area{Vec2(0), board_size};
    std::vector<geometry::Capsule> capsules = geometry::capsules_of(walls);
    geometry::for_each_edge({geometry::corners_of(area)},
                            [&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, 0.0f); });
    return {std::move(capsules), walls.outline, area};
}

Solid Solid::movable(const geometry::Shape& body) {
    return {geometry::capsules_of(body), body.outline, geometry::bounds_of(body.outline).expanded(1)};
}

Solid Solid::stones(std::vector<Vec2> centres) {
    constexpr float radius = chemistry_tuning.stone_radius;
    std::stable_sort(centres.begin(), centres.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
    std::vector<geometry::Capsule> capsules;
    Aabb bounds;
    for (auto centre = centres.begin(); centre != centres.end(); ++centre) {
        capsules.emplace_back(*centre, *centre, radius);
        bounds.add(*centre);
        for (auto other = centre + 1;
             other != centres.end() && other->x - centre->x < chemistry_tuning.stone_bond_distance; ++other) {
            const float distance = glm::distance(*centre, *other);
            if (distance > 1.9f * radius && distance < chemistry_tuning.stone_bond_distance)
                capsules.emplace_back(*centre, *other, 0.0f);
        }
    }
    Solid solid(std::move(capsules), {}, bounds.expanded(radius + 1));
    solid.bounds_ = bounds.expanded(radius);
    solid.driven = solid.is_sealing = true;
    return solid;
}

Solid::Solid(std::vector<geometry::Capsule> capsules, const geometry::Outline& outline, const Aabb& area)
    : capsules_(std::move(capsules)),
      grid_(capsules_, area, tuning.grid_cell_size, tuning.contact_radius),
      region_(outline),
      bounds_(region_.bounds()),
      radius_(geometry::bounding_radius(Vec2(0), outline)) {}

std::optional<geometry::RayHit> Solid::ray_cast(Vec2 from, Vec2 to) const {
    // A grid cell lists only the capsules near it, so a long ray must query several cells.
    const float length = glm::distance(from, to);
    const int pieces = static_cast<int>(length / (tuning.contact_radius - tuning.skin)) + 1;
    std::optional<geometry::RayHit> first;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start = from + (to - from) * (static_cast<float>(piece) / static_cast<float>(pieces));
        for (const geometry::CapsulePack& pack : grid_.query(start)) {
            const Float4 distance = pack.distances_to(from).distance;
            for (int lane = 0; lane < 4; ++lane) {
                if (distance[lane] > length + tuning.skin) continue;
                const std::optional<geometry::RayHit> hit =
                    geometry::cast_ray(pack.at(lane), from, to, tuning.skin);
                if (hit && (!first || hit->fraction < first->fraction)) first = hit;
            }
        }
    }
    return first;
}

bool Solid::is_clear(Vec2 point, float clearance) const {
    const std::span<const geometry::CapsulePack> near = grid_.query(point);
    const auto too_near = [&](const geometry::CapsulePack& pack) {
        return hmin(pack.distances_to(point).distance) < clearance;
    };
    return !region_.contains(point) && std::none_of(near.begin(), near.end(), too_near);
}

}  // namespace slosh::physics
