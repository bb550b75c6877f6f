#pragma once

#include "physics/rigid/rigid_body.h"

namespace slosh::physics {

/// The index of a body. No index means the board.
using BodyOrBoard = std::optional<std::size_t>;

/// Every body of a world, with its pose and velocity. The three lists have the same order.
struct BodyList {
    float scale;  ///< Box2D's units in a metre.
    std::vector<RigidBody> rigid_bodies{};
    std::vector<BodyState> states{};
    std::vector<double> angles{};

    std::size_t size() const { return rigid_bodies.size(); }
    bool is_absent(BodyOrBoard body) const { return body && rigid_bodies[*body].absent; }
    bool is_free(BodyOrBoard body) const { return body && rigid_bodies[*body].is_free(); }

    // These take a point of a body, or of the board, by its world position at the start of the level.
    Vec2 local_point(BodyOrBoard body, Vec2 start) const {
        return body ? start - rigid_bodies[*body].def.start : start;
    }
    Vec2 world_point(BodyOrBoard body, Vec2 start) const {
        return body ? states[*body].pose.to_world(local_point(body, start)) : start;
    }
    Vec2 velocity_at(BodyOrBoard body, Vec2 start) const {
        return body ? states[*body].velocity_at(world_point(body, start)) : Vec2(0);
    }
};

/// A joint or a rope that is in force, as the planning of a tick sees it.
struct Link {
    BodyOrBoard a;
    BodyOrBoard b;
    float impulse;                     ///< How much it carried in the last step.
    std::optional<float> rope_length;  ///< For a rope over pulleys, its shorter end.
};

}  // namespace slosh::physics
