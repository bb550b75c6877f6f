#pragma once

#include "slosh/base/bytes.h"
#include "slosh/geometry/terrain.h"
#include "slosh/physics/common/coupling.h"
#include "slosh/physics/common/mechanism.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace slosh::physics {

/// The settings from which a rigid body is created.
struct BodyDef {
    geometry::Shape shape;  ///< In the local frame, whose origin is the centre of mass.
    Vec2 start{0};          ///< The initial position of the centre of mass.
    float density = 1;
    float friction = 0;
    float restitution = 0;
    std::optional<Drive> drive;
    std::optional<Joint> joint = std::nullopt;
    /// A switched drive runs only while it is on, and stops before it crushes a body.
    bool switched = false;
    bool ignores_walls = false;
    bool measures_contacts = false;  ///< If this is true, `force_on` includes more than the liquid.
};

/// The settings from which the rigid-body world is created.
struct WorldDef {
    geometry::Outline free_space;  ///< The area that has no walls.
    std::vector<BodyDef> bodies;
    /// The farthest that any point of a free body may move in one substep. It also sets the length scale of
    /// the smallest shapes.
    float max_translation = 0;
    bool top_down = false;  ///< In the top-down view, bodies lie on a tray that adds drag.
    std::vector<Rope> ropes{};
    float stone_radius = 0;
    std::shared_ptr<const geometry::Terrain> sand{};  ///< It may change between ticks.
};

/// All the rigid bodies of a level. This class holds their whole state. It builds a new Box2D world for each
/// tick, so Box2D keeps nothing between ticks.
class Bodies {
public:
    explicit Bodies(WorldDef def);
    ~Bodies();
    Bodies(Bodies&& other) noexcept;
    Bodies& operator=(Bodies&& other) noexcept;

    /// Gives a free body the pose and the velocity of a body in another world.
    void copy_body_state(std::size_t body, const Bodies& others, std::size_t other);

    // Call these between ticks. A new body goes at the end of the list. Only a body from `add` may be
    // removed.
    void add(BodyDef def, const BodyState& body_state);
    void remove(std::size_t body);

    // These apply to the next tick only.
    void switch_off(std::size_t body);
    void accelerate(std::size_t body, Vec2 acceleration);

    /// `stones` must stay valid until `end_tick`.
    void begin_tick(int tick, int substeps, Vec2 gravity, std::span<const Vec2> stones);
    void step(std::span<const BodyImpulse> impulses);
    void end_tick();

    std::span<const BodyState> body_states() const;

    /// Returns a body's total rotation since the start, in radians.
    double angle(std::size_t body) const;

    float mass(std::size_t body) const;
    float density(std::size_t body) const;

    /// Returns the load on the body in the last tick, from the liquid, other bodies, ropes, and the joints of
    /// the bodies that are fixed to it.
    Vec2 force_on(std::size_t body) const;

    // An absent body does not move or collide, and its joints and ropes hold nothing. These flags are not
    // saved, so set them again after `load`.
    void set_absent(std::size_t body, bool absent);
    bool is_absent(std::size_t body) const;
    void set_cut(std::size_t rope, bool cut);

    /// Returns the points of a rope: one end, each pulley, and the other end.
    std::vector<Vec2> rope_points(std::size_t rope) const;

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace slosh::physics
