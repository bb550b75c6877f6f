#include "slosh/geometry/capsule.h"

namespace slosh {

Capsule::Capsule(Vec2 from, Vec2 to, float thickness) : start(from), radius(thickness) {
    const DVec2 way = DVec2(to) - DVec2(from);
    const double size = glm::length(way);
    length = static_cast<float>(size);
    if (size > 0) along = Vec2(way / size);
}

Box Capsule::bounds() const {
    Box box;
    box.add(start);
    box.add(start + along * length);
    return box.grown(radius);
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
    constexpr int most_steps = 12;
    const Vec2 way = to - from;
    float fraction = 0;
    for (int step = 1;; ++step) {
        const Gap gap = capsule.gap_to(from + way * fraction);
        const float closing = -glm::dot(gap.normal, way);
        const float at_end = gap.distance - closing * (1 - fraction);
        if (closing <= 0 || at_end >= skin / 2) return std::nullopt;
        if (gap.distance < skin / 2 || step == most_steps) return RayHit{fraction, gap.normal, skin - at_end};
        fraction = std::min(1.0f, fraction + (gap.distance - skin / 4) / closing);
    }
}

}  // namespace slosh
