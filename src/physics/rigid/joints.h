#pragma once

#include "physics/rigid/body_list.h"
#include "physics/rigid/joint_impulses.h"
#include "physics/rigid/tick_world.h"

namespace slosh::physics {

/// Makes the Box2D joints for hinges and rails in each tick, and keeps their impulses from one tick to the
/// next.
class Joints {
public:
    /// The bodies must outlive this object, and those with a joint must be in the list already.
    explicit Joints(const BodyList& bodies);

    void list_links(std::vector<Link>& links) const;

    /// The bodies must already be in the world.
    void begin_tick(TickWorld& world);
    void end_tick();

    /// Adds the springs' impulses to `impulses`. Call it before each step.
    void add_springs(float dt, std::span<BodyImpulse> impulses) const;

    /// Moves each body that a step has forced off its joint back onto it. Box2D solves contacts last, so they
    /// win where both cannot hold.
    void close_gaps() const;

    /// Returns the impulse in the last step from the bodies that are fixed to this one.
    Vec2 impulse_on_base(std::size_t base) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct JointState {
        std::size_t body;
        JointImpulses impulses{};
        b2Joint* joint = nullptr;
    };

    const Joint& def_of(const JointState& state) const { return *bodies_.rigid_bodies[state.body].def.joint; }
    bool holds(const JointState& state) const;
    void create_joint(TickWorld& world, JointState& state) const;

    std::vector<JointState> joints_;  ///< Each joint comes after the joint of its base.
    const BodyList& bodies_;
};

}  // namespace slosh::physics
