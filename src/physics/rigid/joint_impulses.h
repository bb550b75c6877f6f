#pragma once

#include <box2d/box2d.h>

// A Box2D joint starts each step from the impulses of its last. Without them, a loaded chain flies apart.
// They are protected members, so these subclasses lend pointers to them. None is ever instantiated.

namespace slosh::physics {

/// In Box2D's units. Closing a smaller gap by force would lift a chain's load, and so add energy.
inline constexpr float max_joint_gap = 10 * b2_linearSlop;

/// The impulses of a hinge or a rail in its last step, in Box2D's units.
struct JointImpulses {
    b2Vec2 constraint{0, 0};
    float motor = 0;
    float lower_limit = 0;
    float upper_limit = 0;
};

/// `Box2dJoint` is b2RevoluteJoint or b2PrismaticJoint.
template <class Box2dJoint>
struct JointAccess : Box2dJoint {
    static JointImpulses get(const b2Joint& joint) {
        const auto& typed = static_cast<const Box2dJoint&>(joint);
        return {typed.*&JointAccess::m_impulse, typed.*&JointAccess::m_motorImpulse,
                typed.*&JointAccess::m_lowerImpulse, typed.*&JointAccess::m_upperImpulse};
    }

    static void set(b2Joint& joint, const JointImpulses& impulses) {
        auto& typed = static_cast<Box2dJoint&>(joint);
        typed.*& JointAccess::m_impulse = impulses.constraint;
        typed.*& JointAccess::m_motorImpulse = impulses.motor;
        typed.*& JointAccess::m_lowerImpulse = impulses.lower_limit;
        typed.*& JointAccess::m_upperImpulse = impulses.upper_limit;
    }
};

// For both kinds of rope, the impulse is positive when the rope pulls.
struct RopeAccess : b2DistanceJoint {
    static float& impulse_of(b2Joint& joint) {
        return static_cast<b2DistanceJoint&>(joint).*&RopeAccess::m_upperImpulse;
    }
};

struct PulleyAccess : b2PulleyJoint {
    static float& impulse_of(b2Joint& joint) {
        return static_cast<b2PulleyJoint&>(joint).*&PulleyAccess::m_impulse;
    }
};

}  // namespace slosh::physics
