#pragma once

#include "physics/rigid/convex_shapes.h"
#include "physics/rigid/kinematic_track.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/physics/rigid/bodies.h"

namespace slosh::physics {

/// The data of one body, apart from its pose and velocity. Lengths are in metres, except in `shapes`, which
/// uses Box2D's units.
struct RigidBody {
    // These fields never change.
    BodyDef def;
    ConvexShapes shapes;
    Vec2 inner_point;  ///< This point is kept out of the walls.
    Aabb bounds;
    float radius;
    float thickness;  ///< The mean thickness of a plank, or the radius of a ball.
    float mass;
    float inertia;
    std::optional<KinematicTrack> track;

    // These fields are the state of a switched drive.
    int clock = 0;
    int blocked_rate = 0;  ///< The direction in which the clock must not run, or 0.

    // The caller sets these fields.
    bool absent = false;
    bool on = true;
    Vec2 acceleration{0};

    // These fields belong to the current tick.
    b2Body* body = nullptr;
    double angle_offset = 0;        ///< The whole turns, which are left out of Box2D's float angle.
    Aabb wall_bounds;               ///< The walls in this box have been added to the world.
    int rate = 1;                   ///< The rate of the drive's clock.
    bool has_active_joint = false;  ///< It has a joint whose base is not absent.
    bool is_crushing = false;       ///< It is crushing another body, or would if it kept moving.
    Vec2 impulse{0};  ///< The total from the liquid, other bodies, ropes and the joints that it carries.

    RigidBody(BodyDef body_def, float scale)
        : def(std::move(body_def)),
          shapes(geometry::transformed(def.shape, Vec2(0), scale)),
          inner_point(shapes.inner_point() / scale),
          bounds(geometry::bounds_of(def.shape.outline)),
          radius(geometry::bounding_radius(Vec2(0), def.shape.outline)),
          thickness(static_cast<float>(2 * geometry::moments_of(def.shape.outline).area /
                                       geometry::perimeter_of(def.shape.outline))),
          mass(def.density * static_cast<float>(geometry::moments_of(def.shape.outline).area)),
          inertia(def.density * static_cast<float>(geometry::moments_of(def.shape.outline).inertia)),
          track(def.drive) {}

    bool is_free() const { return !track && !absent; }
};

}  // namespace slosh::physics
