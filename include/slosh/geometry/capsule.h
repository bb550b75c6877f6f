#pragma once

#include "slosh/geometry/shape.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace slosh {

/// How a point lies to a surface.
struct Gap {
    float distance;  ///< Negative inside.
    Vec2 normal;     ///< Away from the surface.
};

/// All that lies within `radius` of a segment. A circle is one of no length, a polygon's edge one of no
/// radius.
struct Capsule {
    Vec2 start{0};
    Vec2 along{1, 0};  ///< A unit vector.
    float length = 0;
    float radius = 0;

    Capsule(Vec2 from, Vec2 to, float thickness);
    Capsule(Vec2 from, Vec2 way, float its_length, float thickness)
        : start(from), along(way), length(its_length), radius(thickness) {}

    Box bounds() const;

    /// Works in the capsule's own frame, so that beside it the normal is exact however near the point is.
    Gap gap_to(Vec2 point) const {
        const float ahead = glm::dot(point - start, along);
        const Vec2 offset{positive(ahead - length) - positive(-ahead), cross(along, point - start)};
        const float reach = glm::length(offset);
        if (reach == 0) return {-radius, left_of(along)};
        return {reach - radius, (along * offset.x + left_of(along) * offset.y) / reach};
    }
};

std::vector<Capsule> capsules_of(const Shape& shape);

struct RayHit {
    float fraction;  ///< Of the way from the ray's start to its end.
    Vec2 normal;
    float depth;  ///< How far the end must move along the normal to be a whole skin clear.
};

/// A ray hits where it comes within half a skin and is still closing. One that misses stays a quarter of a
/// skin away, or no nearer than it began.
std::optional<RayHit> cast_ray(const Capsule& capsule, Vec2 from, Vec2 to, float skin);

}  // namespace slosh
