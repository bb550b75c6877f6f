#pragma once

#include "slosh/base/pose.h"

// These types carry data between the rigid bodies and the liquid. Units are metres and seconds, and water has
// a density of 1.

namespace slosh::physics {

inline constexpr int ticks_per_second = 60;

/// The pose and the velocity of a body's centre of mass.
struct BodyState {
    Pose pose;
    Vec2 velocity{0};
    float angular_velocity = 0;  ///< In rad/s, anticlockwise.
    /// The mean acceleration in the last tick from all but gravity and the liquid: contacts, joints and
    /// machines.
    Vec2 support{0};

    Vec2 velocity_at(Vec2 point) const { return velocity + perp(point - pose.position) * angular_velocity; }
};

/// The impulse that the liquid applied to one body in one substep.
struct BodyImpulse {
    Vec2 impulse{0};
    float angular_impulse = 0;
    float min_mass = 0;     ///< A lighter body would jitter between the particles that touch it.
    float min_inertia = 0;  ///< A body with less inertia would jitter in rotation.
};

}  // namespace slosh::physics
