#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/coupling.h"
#include "slosh/geometry/shape.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace slosh {

/// Motion that nothing can resist.
struct Drive {
    double spin = 0;  ///< Radians a second.
    Vec2 slide_by{0};
    int slide_ticks = 0;
};

struct BodyPlan {
    Shape shape;    ///< In its own frame, whose origin is its centre of mass.
    Vec2 start{0};  ///< Where that origin lies at first.
    float density = 1;
    float friction = 0;
    float bounce = 0;
    std::optional<Drive> drive;
};

struct RigidPlan {
    Outline room;  ///< Where there is no wall.
    std::vector<BodyPlan> bodies;
    float longest_move =
        0;  ///< Of any point of a free body in a substep. Also the scale of the smallest things.
    bool from_above = false;  ///< Bodies lie on a tray, which drags on them.
};

/// The rigid bodies. Their whole state is kept here: Box2D gets a new world for each tick, and keeps nothing.
class Bodies {
public:
    explicit Bodies(RigidPlan plan);
    ~Bodies();
    Bodies(Bodies&& other) noexcept;
    Bodies& operator=(Bodies&& other) noexcept;

    void begin_tick(int tick, int substeps, Vec2 gravity);
    void step(std::span<const Load> loads);
    void end_tick();

    std::span<const Motion> motions() const;

    /// A body's whole turn since the start, in radians.
    double angle(std::size_t body) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace slosh
