#pragma once

// Joints and ropes. They start each tick with no memory of their impulses: with eight iterations in each of
// four substeps, they find them again at once.

#include "rigid_body.h"
#include "tick_world.h"

namespace slosh {

class Linkage {
public:
    /// The lists must outlive it.
    Linkage(std::vector<Rope> ropes, const std::vector<RigidBody>& figures,
            const std::vector<Motion>& motions, float scale);

    /// For once the bodies are in the world.
    void enter(TickWorld& world);

    /// For before each substep: adds the springs' impulses to the loads.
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
        bool slack = false;  ///< Box2D's pulley pushes too, so it is left out while the rope is slack.
        b2PulleyJoint* pulley = nullptr;
    };

    void join(TickWorld& world, const RigidBody& figure) const;
    void tie(TickWorld& world, Line& line) const;

    /// These take a point of a body, or of the board, as it lay at the start.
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
