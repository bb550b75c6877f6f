#pragma once

#include "slosh/core/pose.h"

// These types carry data between the rigid bodies and the liquid. Units are metres and seconds, and water has
// a density of 1.

namespace slosh {

inline constexpr int ticks_per_second = 60;

/// The pose and the velocity of a body's centre of mass.
struct Motion {
    Pose pose;
    Vec2 velocity{0};
    float spin = 0;  ///< In rad/s, anticlockwise.

    Vec2 velocity_at(Vec2 point) const { return velocity + left_of(point - pose.position) * spin; }
};

/// The impulse that the liquid applied to one body in one substep.
struct Load {
    Vec2 impulse{0};
    float angular_impulse = 0;
    float pressed_down = 0;   ///< The sum of the impulses that point along gravity.
    float least_mass = 0;     ///< A lighter body would jitter between the particles that touch it.
    float least_inertia = 0;  ///< A body with less inertia would jitter in rotation.
    float density = 1;        ///< The density of the liquid that presses down on the body.
};

}  // namespace slosh
