#pragma once

#include "slosh/geometry/shape.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace slosh::geometry {

/// The signed distance from a surface to a point, and the surface normal there.
struct DistanceResult {
    float distance;  ///< It is negative inside.
    Vec2 normal;     ///< It points away from the surface.
};

/// The set of points within `radius` of a segment. A circle is a capsule of zero length, and a polygon's edge
/// is a capsule of zero radius.
struct Capsule {
    Vec2 start{0};
    Vec2 axis{1, 0};  ///< A unit vector.
    float length = 0;
    float radius = 0;

    Capsule(Vec2 from, Vec2 to, float capsule_radius);
    Capsule(Vec2 from, Vec2 direction, float segment_length, float capsule_radius)
        : start(from), axis(direction), length(segment_length), radius(capsule_radius) {}

    Aabb bounds() const;

    /// This works in the capsule's local frame, so the normal along its sides is exact however near the point
    /// is.
    DistanceResult distance_to(Vec2 point) const {
        const float projection = glm::dot(point - start, axis);
        const Vec2 offset{positive_part(projection - length) - positive_part(-projection),
                          cross(axis, point - start)};
        const float axis_distance = glm::length(offset);
        if (axis_distance == 0) return {-radius, perp(axis)};
        return {axis_distance - radius, (axis * offset.x + perp(axis) * offset.y) / axis_distance};
    }
};

std::vector<Capsule> capsules_of(const Shape& shape);

struct RayHit {
    float fraction;  ///< From 0 at the ray's start to 1 at its end.
    Vec2 normal;
    float depth;  ///< The ray's end must move this far along the normal to be one `skin` from the surface.
};

/// Casts a ray against a capsule. The ray hits where it comes within `skin / 2` and is still approaching. A
/// ray that misses stays at least `skin / 4` away, or comes no nearer than it started.
std::optional<RayHit> cast_ray(const Capsule& capsule, Vec2 from, Vec2 to, float skin);

}  // namespace slosh::geometry
