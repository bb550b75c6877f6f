#pragma once

#include "slosh/geometry/shape.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace slosh {

/// The signed distance from a surface to a point, and the surface normal there.
struct Gap {
    float distance;  ///< It is negative inside.
    Vec2 normal;     ///< It points away from the surface.
};

/// The set of points within `radius` of a segment. A circle is a capsule of zero length, and a polygon's edge
/// is a capsule of zero radius.
struct Capsule {
    Vec2 start{0};
    Vec2 along{1, 0};  ///< A unit vector.
    float length = 0;
    float radius = 0;

    Capsule(Vec2 from, Vec2 to, float thickness);
    Capsule(Vec2 from, Vec2 way, float its_length, float thickness)
        : start(from), along(way), length(its_length), radius(thickness) {}

    Box bounds() const;

    /// This works in the capsule's local frame, so the normal along its sides is exact however near the point
    /// is.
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
    float fraction;  ///< From 0 at the ray's start to 1 at its end.
    Vec2 normal;
    float depth;  ///< The ray's end must move this far along the normal to be one `skin` from the surface.
};

/// Casts a ray against a capsule. The ray hits where it comes within `skin / 2` and is still approaching. A
/// ray that misses stays at least `skin / 4` away, or comes no nearer than it started.
std::optional<RayHit> cast_ray(const Capsule& capsule, Vec2 from, Vec2 to, float skin);

}  // namespace slosh
