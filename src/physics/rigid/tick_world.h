#pragma once

// A Box2D world cannot be copied or saved, and its hidden state changes its results. That state includes the
// order of its contacts, its broad-phase tree and its warm-start impulses. So each world lives for only one
// tick. It is built from plain data, with only the walls near the bodies, and it passes its contact impulses
// on to the next world. A snapshot then needs only the plain data.

#include "physics/rigid/convex_shapes.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace slosh::physics {

/// The collision filter category of the walls.
inline constexpr std::uint16_t wall_category = 2;

/// The impulses of a contact in its last step, which warm start the next step.
struct CachedContact {
    struct Point {
        std::uint32_t feature = 0;
        float normal_impulse = 0;
        float tangent_impulse = 0;
    };

    std::array<std::uint32_t, 2> fixtures{};
    std::array<Point, b2_maxManifoldPoints> points{};

    /// Returns whether either fixture belongs to a body and has this number or a higher one.
    bool involves_body_from(std::size_t fixture) const;
};

/// A driven body and a free one, by their indices, that do not collide for now. The driven body has crushed
/// the other against something that cannot move. It passes through, because the other would be forced into
/// the wall.
using CrushedPair = std::array<std::uint32_t, 2>;

/// What one tick's world leaves for the next.
struct ContactState {
    std::vector<CachedContact> contacts;  ///< The touching contacts, sorted by their fixture numbers.
    std::vector<CrushedPair> crushed;
    float dt = 1;  ///< The length of the step in which the impulses of contacts and joints were found.
};

/// A Box2D world that lives for one tick.
class TickWorld final : private b2ContactListener {
public:
    /// The walls and the stones must outlive the world. The stones are discs of equal radius, in metres.
    struct StaticShapes {
        const WallEdges& walls;
        std::span<const Vec2> stones;
        float stone_radius;
        float scale;
    };

    TickWorld(const StaticShapes& statics, const ContactState& previous, float dt);

    /// Bodies must be added in the same order in every tick, and have their index as user data.
    b2Body& add(const b2BodyDef& body, const ConvexShapes& shapes, b2FixtureDef fixture);
    b2Joint& add(const b2JointDef& joint) { return *world_.CreateJoint(&joint); }
    void remove(b2Joint& joint) { world_.DestroyJoint(&joint); }

    /// Returns the static body that joints attach to. It is separate from the walls, so that a jointed body
    /// still collides with them.
    b2Body& anchor();

    /// Returns the impulse on a body from other bodies and walls in the last step.
    Vec2 impulse_on(const b2Body& body) const;

    /// Returns whether a driven body with this velocity is pressing into a free body that cannot move away.
    static bool is_crushing(b2Body& body, Vec2 velocity, float angular_velocity);

    /// Makes sure that the walls in this box are in the world.
    void add_walls(const Aabb& box);

    void step(int iterations);

    /// Lets a driven body pass through each free body that it has pressed deep into, and is still pressing
    /// deeper. Call this after a step, when the bodies are in their final places.
    void pass_through_crushed(const b2Body& driven);

    /// Lets every driven body that touches a free one pass through it.
    void pass_through_driven(b2Body& free);

    ContactState contact_state();

private:
    void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    StaticShapes statics_;
    std::span<const CachedContact> previous_contacts_;  ///< It is cleared after the first step.
    float dt_;
    b2World world_{b2Vec2(0, 0)};
    b2Body* ground_;
    b2Body* anchor_ = nullptr;
    std::vector<bool> wall_added_;  ///< One flag for each wall edge, and then one for each stone.
    std::vector<Segment> sand_added_;
    std::uintptr_t next_fixture_;
    std::vector<CrushedPair> crushed_;

    // These are from the last step.
    std::vector<std::pair<const b2Body*, Vec2>> contact_impulses_;
    std::vector<std::pair<b2Contact*, float>> deep_contacts_;  ///< With their separations before the step.
    std::vector<CrushedPair> still_overlapping_;
};

}  // namespace slosh::physics
