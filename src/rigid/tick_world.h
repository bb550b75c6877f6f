#pragma once

// A Box2D world cannot be copied or saved, and what it hides (the order of its contacts, its tree, the
// impulses that start its solver) changes its results. So a world lives for one tick. It is built from plain
// state, with only the walls near the bodies, and hands its impulses on to the next. A snapshot is then just
// that state.

#include "parts.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// For a fixture's filter.
inline constexpr std::uint16_t wall_category = 2;

/// What a contact pushed with in its last step, from which the next step starts.
struct Grip {
    struct Point {
        std::uint32_t feature = 0;
        float normal = 0;
        float tangent = 0;
    };

    std::array<std::uint32_t, 2> fixtures{};
    std::array<Point, b2_maxManifoldPoints> points{};

    /// Whether either fixture is a body's, with this number or a higher one.
    bool has_a_body_from(std::size_t fixture) const;
};

class TickWorld final : private b2ContactListener {
public:
    /// The lists must outlive the world. The stones are discs of one radius, and are in metres.
    struct Ground {
        const WallEdges& walls;
        std::span<const Vec2> stones;
        float stone_radius;
        float scale;
    };

    TickWorld(const Ground& ground, std::span<const Grip> grips, float seconds);

    /// Bodies must come in the same order in every tick.
    b2Body& add(const b2BodyDef& body, const Parts& parts, b2FixtureDef material);
    b2Joint& add(const b2JointDef& joint) { return *world_.CreateJoint(&joint); }

    /// The board, for joints. It is apart from the walls, so that a jointed body still meets those.
    b2Body& anchor();

    /// In the last step, from other bodies and walls.
    Vec2 impulse_on(const b2Body& body) const;

    /// Whether a driven body, moving so, is pressing into a free one that cannot give way.
    static bool is_crushing(b2Body& body, Vec2 velocity, float spin);

    /// Makes sure that the walls in this box are in the world.
    void add_walls(const Box& box);

    void step();

    /// Sorted by their fixtures.
    std::vector<Grip> grips();

private:
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    Ground layout_;
    std::span<const Grip> old_grips_;  ///< Until the first step is done.
    float seconds_;
    b2World world_{b2Vec2(0, 0)};
    b2Body* ground_;
    b2Body* anchor_ = nullptr;
    std::vector<bool> wall_added_;  ///< And then the stones.
    std::uintptr_t next_fixture_;
    std::vector<std::pair<const b2Body*, Vec2>> blows_;  ///< Of the last step.
};

}  // namespace slosh
