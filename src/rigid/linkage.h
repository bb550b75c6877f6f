#pragma once

// Joints and ropes are not warm started from one tick to the next. With eight iterations in each of four
// substeps, their impulses converge again at once.

#include "rigid_body.h"
#include "tick_world.h"

namespace slosh {

/// Creates the Box2D joints for hinges, rails and ropes in each tick, and applies the joints' springs.
class Linkage {
public:
    /// The two lists of bodies must outlive this object.
    Linkage(std::vector<Rope> ropes, const std::vector<RigidBody>& figures,
            const std::vector<Motion>& motions, float scale);

    /// Creates all joints and ropes. The bodies must already be in the world.
    void enter(TickWorld& world);

    /// Adds the springs' impulses to `impulses`. Call it before each substep.
    void add_springs(std::span<const double> angles, float seconds, std::span<Load> loads) const;

    void end_tick();

    void set_cut(std::size_t rope, bool cut) { lines_[rope].cut = cut; }
    std::vector<Vec2> course_of(std::size_t rope) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct Line {
        Rope rope;
        bool cut = false;
        bool slack = false;  ///< Box2D's pulley joint also pushes, so it is left out while the rope is slack.
        b2PulleyJoint* pulley = nullptr;
    };

    void join(TickWorld& world, const RigidBody& figure) const;
    void tie(TickWorld& world, Line& line) const;

    /// These take a point of a body, or of the board, by its world position at the start of the level.
    Vec2 own_point(std::optional<std::size_t> body, Vec2 start) const;
    Vec2 point_now(std::optional<std::size_t> body, Vec2 start) const;
    Vec2 velocity_at(std::optional<std::size_t> body, Vec2 start) const;

    bool is_absent(std::optional<std::size_t> body) const { return body && figures_[*body].absent; }

    std::vector<Line> lines_;
    const std::vector<RigidBody>& figures_;
    const std::vector<Motion>& motions_;
    float scale_;
};

}  // namespace slosh
