#include "solid.h"

#include <algorithm>

namespace slosh {

Solid Solid::fixed(const Shape& walls, Vec2 board) {
    const Box area{Vec2(0), board};
    std::vector<Capsule> capsules = capsules_of(walls);
    for_each_edge({corners_of(area)}, [&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, 0.0f); });
    return {std::move(capsules), walls.outline, area};
}

Solid Solid::movable(const Shape& body) {
    return {capsules_of(body), body.outline, bounds_of(body.outline).grown(1)};
}

Solid Solid::stones(std::vector<Vec2> centres) {
    constexpr float radius = chemistry_tuning.stone_radius;
    std::stable_sort(centres.begin(), centres.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
    std::vector<Capsule> capsules;
    Box bounds;
    for (auto centre = centres.begin(); centre != centres.end(); ++centre) {
        capsules.emplace_back(*centre, *centre, radius);
        bounds.add(*centre);
        for (auto other = centre + 1;
             other != centres.end() && other->x - centre->x < chemistry_tuning.stone_bond; ++other) {
            const float apart = glm::distance(*centre, *other);
            if (apart > 1.9f * radius && apart < chemistry_tuning.stone_bond)
                capsules.emplace_back(*centre, *other, 0.0f);
        }
    }
    Solid solid(std::move(capsules), {}, bounds.grown(radius + 1));
    solid.bounds_ = bounds.grown(radius);
    solid.driven = solid.seals = true;
    return solid;
}

Solid::Solid(std::vector<Capsule> capsules, const Outline& outline, const Box& area)
    : capsules_(std::move(capsules)),
      grid_(capsules_, area, tuning.grid_cell, tuning.contact_reach),
      region_(outline),
      bounds_(region_.bounds()),
      radius_(reach_from(Vec2(0), outline)) {}

std::optional<RayHit> Solid::cast(Vec2 from, Vec2 to) const {
    // A grid cell lists only the capsules near it, so a long ray must query several cells.
    const float length = glm::distance(from, to);
    const int pieces = static_cast<int>(length / (tuning.contact_reach - tuning.skin)) + 1;
    std::optional<RayHit> first;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start = from + (to - from) * (static_cast<float>(piece) / static_cast<float>(pieces));
        for (const CapsulePack& pack : grid_.near(start)) {
            const Four distance = pack.gaps_to(from).distance;
            for (int lane = 0; lane < 4; ++lane) {
                if (distance[lane] > length + tuning.skin) continue;
                const std::optional<RayHit> hit = cast_ray(pack.at(lane), from, to, tuning.skin);
                if (hit && (!first || hit->fraction < first->fraction)) first = hit;
            }
        }
    }
    return first;
}

bool Solid::is_clear(Vec2 point, float clearance) const {
    const std::span<const CapsulePack> near = grid_.near(point);
    const auto too_near = [&](const CapsulePack& pack) {
        return least(pack.gaps_to(point).distance) < clearance;
    };
    return !region_.contains(point) && std::none_of(near.begin(), near.end(), too_near);
}

}  // namespace slosh
