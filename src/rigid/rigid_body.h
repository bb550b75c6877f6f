#pragma once

#include "driver.h"
#include "parts.h"
#include "slosh/rigid/bodies.h"

namespace slosh {

/// The data of one body, apart from its pose and velocity. Lengths are in metres, except in `shapes`, which
/// uses Box2D's units.
struct RigidBody {
    // These fields never change.
    BodyPlan plan;
    Parts parts;
    Vec2 core;  ///< This point is kept out of the walls.
    Box bounds;
    float radius;
    float mass;
    float inertia;
    std::optional<Driver> driver;

    // These fields are the state of a switched drive.
    int clock = 0;
    int jammed = 0;  ///< The direction in which the clock must not run, or 0.

    // The caller sets these fields.
    bool absent = false;
    bool on = true;
    Vec2 acceleration{0};

    // These fields belong to the current tick.
    b2Body* body = nullptr;
    double angle_at_zero = 0;  ///< The whole turns, which are left out of Box2D's float angle.
    Box walled;                ///< The walls in this box have been added to the world.
    int rate = 1;              ///< The rate of the drive's clock.
    bool held = false;         ///< It has a joint whose base is not absent.
    bool crushed = false;      ///< It is crushing another body, or would if it kept moving.
    Vec2 impulse{0};           ///< The total from the liquid and other bodies.

    RigidBody(BodyPlan from, float scale)
        : plan(std::move(from)),
          parts(reframed(plan.shape, Vec2(0), scale)),
          core(parts.inner_point() / scale),
          bounds(bounds_of(plan.shape.outline)),
          radius(reach_from(Vec2(0), plan.shape.outline)),
          mass(plan.density * static_cast<float>(moments_of(plan.shape.outline).area)),
          inertia(plan.density * static_cast<float>(moments_of(plan.shape.outline).inertia)),
          driver(plan.drive) {}

    bool is_free() const { return !driver && !absent; }
};

}  // namespace slosh
