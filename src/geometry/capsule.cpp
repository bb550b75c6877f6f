#include "slosh/geometry/capsule.h"

namespace slosh::geometry {

Capsule::Capsule(Vec2 from, Vec2 to, float capsule_radius) : start(from), radius(capsule_radius) {
    const DVec2 direction = DVec2(to) - DVec2(from);
    const double size = glm::length(direction);
    length = static_cast<float>(size);
    if (size > 0) axis = Vec2(direction / size);
}

Aabb Capsule::bounds() const {
    Aabb box;
    box.add(start);
    box.add(start + axis * length);
    return box.expanded(radius);
}

std::vector<Capsule> capsules_of(const Shape& shape) {
    std::vector<Capsule> capsules;
    for_each_edge(shape.fills, [&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, 0.0f); });
    for (const Stroke& stroke : shape.strokes) {
        stroke.for_each_segment([&](Vec2 from, Vec2 to) { capsules.emplace_back(from, to, stroke.radius); });
    }
    return capsules;
}

// This is Newton's method on the distance. The distance is convex along a ray, so no step can overshoot.
std::optional<RayHit> cast_ray(const Capsule& capsule, Vec2 from, Vec2 to, float skin) {
    constexpr int max_iterations = 12;
    const Vec2 direction = to - from;
    float fraction = 0;
    for (int step = 1;; ++step) {
        const DistanceResult nearest = capsule.distance_to(from + direction * fraction);
        const float closing_speed = -glm::dot(nearest.normal, direction);
        const float end_distance = nearest.distance - closing_speed * (1 - fraction);
        if (closing_speed <= 0 || end_distance >= skin / 2) return std::nullopt;
        if (nearest.distance < skin / 2 || step == max_iterations)
            return RayHit{fraction, nearest.normal, skin - end_distance};
        fraction = std::min(1.0f, fraction + (nearest.distance - skin / 4) / closing_speed);
    }
}

}  // namespace slosh::geometry
