#pragma once

#include "physics/rigid/body_list.h"
#include "physics/rigid/tick_world.h"

namespace slosh::physics {

/// Makes the ropes' Box2D joints in each tick, and keeps their impulses from one tick to the next.
class Ropes {
public:
    /// The bodies must outlive this object.
    Ropes(std::vector<Rope> ropes, const BodyList& bodies);

    void list_links(std::vector<Link>& links) const;

    // Call these around each step of the world, whose bodies must already be in it.
    void begin_step(TickWorld& world, float dt);
    void end_step(TickWorld& world);
    void end_tick();

    /// Pulls together the ends of each rope that a step has stretched. See `Joints::close_gaps`.
    void close_gaps() const;

    /// Returns the impulse of all ropes on a body in the last step.
    Vec2 impulse_on(std::size_t body) const;

    void set_cut(std::size_t rope, bool cut) { ropes_[rope].cut = cut; }
    std::vector<Vec2> points_of(std::size_t rope) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct RopeState {
        Rope rope;
        float impulse = 0;  ///< In Box2D's units.
        bool cut = false;
        b2Joint* joint = nullptr;
    };

    bool holds(const RopeState& state) const;
    bool becomes_taut(const Rope& rope, float dt) const;
    void undo_push(const Rope& rope, float impulse) const;
    void create_joint(TickWorld& world, RopeState& state) const;

    /// Returns the vector from one end of a rope to the next point along it.
    Vec2 span_from(const Rope& rope, const Rope::End& end) const;

    std::vector<RopeState> ropes_;
    const BodyList& bodies_;
};

}  // namespace slosh::physics
