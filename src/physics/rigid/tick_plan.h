#pragma once

// Box2D's solver is iterative, and a fixed amount of it fails in three ways. A light body between heavy ones
// needs about as many iterations as the ratio of the masses. A light link under high tension vibrates
// sideways faster than a long step can follow. And two bodies can pass each other within one step. So the
// effort is chosen for each tick from the state alone, and a scene with none of these costs little more.

#include "physics/rigid/body_list.h"

namespace slosh::physics {

/// How the bodies are to be solved in one tick.
struct TickPlan {
    struct Body {
        /// The first of the bodies that joints and ropes connect it to. They share one speed limit.
        std::size_t mechanism;
        BodyOrBoard carrier{};  ///< The driven body to which its mechanism is attached, if there is one.
        /// In 1/s, relative to the carrier. It stands in for the friction in the pins and knots of a chain.
        float damping = 0;
        /// If it moves further than this in a step, in metres, it could pass through a body near it. It then
        /// needs Box2D's continuous collision, which is the last resort because it ignores joints.
        float safe_travel;
    };

    int steps = 1;  ///< Box2D's steps in each substep of the liquid.
    int iterations = 0;
    std::vector<Body> bodies;

    /// `last_dt` is the length of the step in which the links' impulses were found.
    TickPlan(const BodyList& list, std::span<const Link> links, float last_dt, float substep_seconds,
             float gravity);
};

}  // namespace slosh::physics
