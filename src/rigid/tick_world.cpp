#include "tick_world.h"

#include <algorithm>
#include <mutex>

namespace slosh {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

// A step fills a table and counts statistics in Box2D's globals, and simulations may run side by side.
std::mutex box2d_globals;

std::array<std::uint32_t, 2> fixtures_of(b2Contact& contact) {
    return {static_cast<std::uint32_t>(contact.GetFixtureA()->GetUserData().pointer),
            static_cast<std::uint32_t>(contact.GetFixtureB()->GetUserData().pointer)};
}

}  // namespace

TickWorld::TickWorld(const WallEdges& walls, std::span<const Grip> grips, float seconds)
    : walls_(walls),
      old_grips_(grips),
      seconds_(seconds),
      wall_added_(walls.size()),
      next_fixture_(walls.size()) {
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
    // Box2D scales old impulses by this step over the last, and so would drop them in its first.
    world_.Step(seconds_, 0, 0);
    const b2BodyDef fixed;
    ground_ = world_.CreateBody(&fixed);
}

b2Body& TickWorld::add(const b2BodyDef& body, const Parts& parts, b2FixtureDef material) {
    b2Body& added = *world_.CreateBody(&body);
    const auto attach = [&](const b2Shape& shape) {
        material.shape = &shape;
        material.userData.pointer = next_fixture_++;
        added.CreateFixture(&material);
    };
    std::for_each(parts.polygons.begin(), parts.polygons.end(), attach);
    std::for_each(parts.circles.begin(), parts.circles.end(), attach);
    return added;
}

void TickWorld::add_walls(const Box& box) {
    for (const int index : walls_.near(box)) {
        if (wall_added_[index]) continue;
        wall_added_[index] = true;
        b2FixtureDef edge;
        edge.shape = &walls_[index];
        edge.userData.pointer = static_cast<std::uintptr_t>(index);
        edge.restitutionThreshold = b2_maxFloat;
        ground_->CreateFixture(&edge);
    }
}

void TickWorld::step() {
    const std::lock_guard one_at_a_time(box2d_globals);
    world_.Step(seconds_, velocity_iterations, position_iterations);
    old_grips_ = {};
}

void TickWorld::PreSolve(b2Contact* contact, const b2Manifold* before) {
    if (before->pointCount > 0) return;
    // Walls have no friction of their own to mix in.
    if (contact->GetFixtureA()->GetBody() == ground_)
        contact->SetFriction(contact->GetFixtureB()->GetFriction());

    const std::array<std::uint32_t, 2> fixtures = fixtures_of(*contact);
    const auto grip = std::partition_point(old_grips_.begin(), old_grips_.end(),
                                           [&](const Grip& old) { return old.fixtures < fixtures; });
    if (grip == old_grips_.end() || grip->fixtures != fixtures) return;
    b2Manifold& manifold = *contact->GetManifold();
    for (b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
        for (const Grip::Point& old : grip->points) {
            if (old.feature != point.id.key) continue;
            point.normalImpulse += old.normal;
            point.tangentImpulse += old.tangent;
        }
    }
}

std::vector<Grip> TickWorld::grips() {
    std::vector<Grip> grips;
    for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (!contact->IsTouching()) continue;
        Grip& grip = grips.emplace_back();
        grip.fixtures = fixtures_of(*contact);
        const b2Manifold& manifold = *contact->GetManifold();
        for (int i = 0; i < manifold.pointCount; ++i) {
            const b2ManifoldPoint& point = manifold.points[i];
            grip.points.at(i) = {point.id.key, point.normalImpulse, point.tangentImpulse};
        }
    }
    std::stable_sort(grips.begin(), grips.end(),
                     [](const Grip& a, const Grip& b) { return a.fixtures < b.fixtures; });
    return grips;
}

}  // namespace slosh
