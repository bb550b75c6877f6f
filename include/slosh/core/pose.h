#pragma once

#include "slosh/core/trig.h"
#include "slosh/core/vec.h"

namespace slosh {

/// Returns the unit vector at an angle from the x axis.
inline DVec2 direction(double radians) {
    const SinCos turn = sin_cos(radians);
    return {turn.cos, turn.sin};
}

/// The position and rotation of a body's local frame in world space.
struct Pose {
    Vec2 position{0};
    Vec2 axis{1, 0};  ///< The body's x axis.

    Vec2 turn(Vec2 v) const { return axis * v.x + left_of(axis) * v.y; }
    Vec2 to_board(Vec2 local) const { return position + turn(local); }

    Vec2 to_local(Vec2 point) const {
        const Vec2 offset = point - position;
        return {glm::dot(offset, axis), cross(axis, offset)};
    }

    Box to_board(const Box& local) const {
        const Vec2 centre = to_board(local.centre());
        const Vec2 half = 0.5f * local.size();
        const Vec2 reach = glm::abs(axis) * half.x + glm::abs(left_of(axis)) * half.y;
        return {centre - reach, centre + reach};
    }
};

}  // namespace slosh
