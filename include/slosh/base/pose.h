#pragma once

#include "slosh/base/trig.h"
#include "slosh/base/vec.h"

namespace slosh {
inline namespace base {

/// Returns the unit vector at an angle from the x axis.
inline DVec2 direction(double radians) {
    const SinCos angle = sin_cos(radians);
    return {angle.cos, angle.sin};
}

/// The position and rotation of a body's local frame in world space.
struct Pose {
    Vec2 position{0};
    Vec2 axis{1, 0};  ///< The body's x axis.

    bool operator==(const Pose&) const = default;

    Vec2 rotate(Vec2 v) const { return axis * v.x + perp(axis) * v.y; }
    Vec2 to_world(Vec2 local) const { return position + rotate(local); }

    Vec2 to_local(Vec2 point) const {
        const Vec2 offset = point - position;
        return {glm::dot(offset, axis), cross(axis, offset)};
    }

    Aabb to_world(const Aabb& local) const {
        const Vec2 centre = to_world(local.centre());
        const Vec2 half = 0.5f * local.size();
        const Vec2 half_extent = glm::abs(axis) * half.x + glm::abs(perp(axis)) * half.y;
        return {centre - half_extent, centre + half_extent};
    }
};

}  // namespace base
}  // namespace slosh
