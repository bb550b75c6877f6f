#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/coupling.h"
#include "slosh/core/mechanism.h"
#include "slosh/geometry/shape.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace slosh {

struct BodyPlan {
    Shape shape;    ///< In its own frame, whose origin is its centre of mass.
    Vec2 start{0};  ///< Where that origin lies at first.
    float density = 1;
    float friction = 0;
    float bounce = 0;
    std::optional<Drive> drive;
    std::optional<Joint> joint = std::nullopt;
    bool switched = false;  ///< Its drive runs only when told to, and stops rather than crush a body.
    bool through_walls = false;
    bool gauged = false;  ///< Whether `force_on` counts other bodies.
};

struct RigidPlan {
    Outline room;  ///< Where there is no wall.
    std::vector<BodyPlan> bodies;
    float longest_move =
        0;  ///< Of any point of a free body in a substep. Also the scale of the smallest things.
    bool from_above = false;  ///< Bodies lie on a tray, which drags on them.
    std::vector<Rope> ropes{};
    float stone_radius = 0;
};

/// The rigid bodies. Their whole state is kept here: Box2D gets a new world for each tick, and keeps nothing.
class Bodies {
public:
    explicit Bodies(RigidPlan plan);
    ~Bodies();
    Bodies(Bodies&& other) noexcept;
    Bodies& operator=(Bodies&& other) noexcept;

    /// Puts a free body where another is, and sets it moving alike.
    void copy_motion(std::size_t body, const Bodies& others, std::size_t other);

    // For between ticks. A body is added after all the others, and only one that was added may be removed.
    void add(BodyPlan plan, const Motion& motion);
    void remove(std::size_t body);

    // These hold for the next tick.
    void switch_off(std::size_t body);
    void accelerate(std::size_t body, Vec2 acceleration);

    /// `stones` must last until `end_tick`.
    void begin_tick(int tick, int substeps, Vec2 gravity, std::span<const Vec2> stones);
    void step(std::span<const Load> loads);
    void end_tick();

    std::span<const Motion> motions() const;

    /// A body's whole turn since the start, in radians.
    double angle(std::size_t body) const;

    float mass(std::size_t body) const;
    float density(std::size_t body) const;

    /// Of the liquid and other bodies on it, in the last tick.
    Vec2 force_on(std::size_t body) const;

    // What is absent does not move, and meets and holds nothing. This is no part of the state: say it again
    // after `load`.
    void set_absent(std::size_t body, bool absent);
    bool is_absent(std::size_t body) const;
    void set_cut(std::size_t rope, bool cut);

    /// From one end, over its pulleys, to the other.
    std::vector<Vec2> course_of(std::size_t rope) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace slosh
