#pragma once

#include "driver.h"
#include "parts.h"
#include "slosh/rigid/bodies.h"

namespace slosh {

/// All about one body but its motion. Lengths are in metres, but for the parts.
struct RigidBody {
    // What never changes.
    BodyPlan plan;
    Parts parts;
    Vec2 core;  ///< Must stay out of the walls.
    Box bounds;
    float radius;
    float mass;
    float inertia;
    std::optional<Driver> driver;

    // The state of a switched drive.
    int clock = 0;
    int jammed = 0;  ///< The way that its clock may not run.

    // As it was last told.
    bool absent = false;
    bool on = true;
    Vec2 acceleration{0};

    // Its part in the world of this tick.
    b2Body* body = nullptr;
    double angle_at_zero = 0;  ///< Box2D's angles are floats, so it gets no whole turns.
    Box walled;                ///< The walls in here are in the world.
    int rate = 1;              ///< Of its drive's clock.
    bool held = false;         ///< By its joint, whose base is still there.
    bool crushed = false;      ///< Whether it has crushed a body, or would if it went on.
    Vec2 impulse{0};           ///< From the liquid and other bodies.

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
