#pragma once

#include "slosh/core/pose.h"

// What the bodies and the liquid tell each other, in metres and seconds. Water has density 1.

namespace slosh {

inline constexpr int ticks_per_second = 60;

/// A body's centre of mass, and how it moves.
struct Motion {
    Pose pose;
    Vec2 velocity{0};
    float spin = 0;  ///< Radians a second, anticlockwise.

    Vec2 velocity_at(Vec2 point) const { return velocity + left_of(point - pose.position) * spin; }
};

/// What the liquid did to one body in one substep.
struct Load {
    Vec2 impulse{0};
    float angular_impulse = 0;
    float pressed_down = 0;   ///< The sum of the impulses that point along gravity.
    float least_mass = 0;     ///< A body lighter than this would shake between the particles that touch it.
    float least_inertia = 0;  ///< The same for turning.
    float density = 1;        ///< Of the liquid that presses down.
};

}  // namespace slosh
