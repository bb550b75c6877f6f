#pragma once

// Joints and ropes are not warm started from one tick to the next. With eight iterations in each of four
// substeps, their impulses converge again at once.

#include "physics/rigid/rigid_body.h"
#include "physics/rigid/tick_world.h"

namespace slosh::physics {

/// Creates the Box2D joints for hinges, rails and ropes in each tick, and applies the joints' springs.
class Joints {
public:
    /// The two lists of bodies must outlive this object.
    Joints(std::vector<Rope> ropes, const std::vector<RigidBody>& rigid_bodies,
           const std::vector<BodyState>& body_states, float scale);

    /// Creates all joints and ropes. The bodies must already be in the world.
    void create_all(TickWorld& world);

    /// Adds the springs' impulses to `impulses`. Call it before each substep.
    void add_springs(std::span<const double> angles, float dt, std::span<BodyImpulse> impulses) const;

    void end_tick();

    void set_cut(std::size_t rope, bool cut) { ropes_[rope].cut = cut; }
    std::vector<Vec2> rope_points(std::size_t rope) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct RopeState {
        Rope rope;
        bool cut = false;
        bool slack = false;  ///< Box2D's pulley joint also pushes, so it is left out while the rope is slack.
        b2PulleyJoint* pulley = nullptr;
    };

    void create_joint(TickWorld& world, const RigidBody& rigid_body) const;
    void create_rope(TickWorld& world, RopeState& rope_state) const;

    /// These take a point of a body, or of the board, by its world position at the start of the level.
    Vec2 local_point(std::optional<std::size_t> body, Vec2 start) const;
    Vec2 world_point(std::optional<std::size_t> body, Vec2 start) const;
    Vec2 velocity_at(std::optional<std::size_t> body, Vec2 start) const;

    bool is_absent(std::optional<std::size_t> body) const { return body && rigid_bodies_[*body].absent; }

    std::vector<RopeState> ropes_;
    const std::vector<RigidBody>& rigid_bodies_;
    const std::vector<BodyState>& body_states_;
    float scale_;
};

}  // namespace slosh::physics
