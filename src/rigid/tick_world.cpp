#include "tick_world.h"

#include <algorithm>
#include <mutex>

namespace slosh {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr float crushing_depth = 8 * b2_linearSlop;
constexpr std::size_t first_stone = 1U << 30U;  // Stones are numbered from here.

// Box2D's step writes a table and statistics in global variables, and simulations may run in parallel.
std::mutex box2d_globals;

std::array<std::uint32_t, 2> fixtures_of(b2Contact& contact) {
    return {static_cast<std::uint32_t>(contact.GetFixtureA()->GetUserData().pointer),
            static_cast<std::uint32_t>(contact.GetFixtureB()->GetUserData().pointer)};
}

template <class Visit>
void for_each_touch(b2Body& body, const Visit& visit) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (!contact.IsTouching()) continue;
        b2WorldManifold world{};
        contact.GetWorldManifold(&world);
        const Vec2 outwards =
            from_box2d(contact.GetFixtureA()->GetBody() == &body ? world.normal : -world.normal);
        for (int i = 0; i < contact.GetManifold()->pointCount; ++i)
            visit(contact.GetManifold()->points[i], from_box2d(world.points[i]), outwards,
                  world.separations[i]);
    }
}

}  // namespace

bool Grip::has_a_body_from(std::size_t fixture) const {
    return std::any_of(fixtures.begin(), fixtures.end(),
                       [&](std::size_t number) { return number >= fixture && number < first_stone; });
}

TickWorld::TickWorld(const Ground& ground, std::span<const Grip> grips, float seconds)
    : layout_(ground),
      old_grips_(grips),
      seconds_(seconds),
      wall_added_(ground.walls.size() + ground.stones.size()),
      next_fixture_(ground.walls.size()) {
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
    // Box2D scales warm-start impulses by the ratio of this time step to the previous one, which is zero in a
    // new world. An empty step sets the previous time step.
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

b2Body& TickWorld::anchor() {
    const b2BodyDef fixed;
    if (anchor_ == nullptr) anchor_ = world_.CreateBody(&fixed);
    return *anchor_;
}

void TickWorld::add_walls(const Box& box) {
    const auto add_once = [&](std::size_t slot, std::size_t number, const b2Shape& shape) {
        if (wall_added_[slot]) return;
        wall_added_[slot] = true;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.userData.pointer = number;
        fixture.restitutionThreshold = b2_maxFloat;
        fixture.filter.categoryBits = wall_category;
        ground_->CreateFixture(&fixture);
    };
    for (const int index : layout_.walls.near(box)) add_once(index, index, layout_.walls[index]);
    b2CircleShape disc;
    disc.m_radius = layout_.stone_radius * layout_.scale;
    const Box near = box.grown(disc.m_radius);
    for (std::size_t i = 0; i < layout_.stones.size(); ++i) {
        disc.m_p = to_box2d(layout_.stones[i] * layout_.scale);
        if (near.contains(from_box2d(disc.m_p))) add_once(layout_.walls.size() + i, first_stone + i, disc);
    }
}

Vec2 TickWorld::impulse_on(const b2Body& body) const {
    Vec2 sum(0);
    for (const auto& [struck, blow] : blows_) sum += struck == &body ? blow : Vec2(0);
    return sum;
}

// A contact does not store the impulses of continuous collision, so each impulse is recorded when it is
// solved.
void TickWorld::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    b2WorldManifold world{};
    contact->GetWorldManifold(&world);
    float sum = 0;
    for (int i = 0; i < impulse->count; ++i) sum += impulse->normalImpulses[i];
    blows_.emplace_back(contact->GetFixtureA()->GetBody(), -from_box2d(world.normal) * sum);
    blows_.emplace_back(contact->GetFixtureB()->GetBody(), from_box2d(world.normal) * sum);
}

bool TickWorld::is_crushing(b2Body& body, Vec2 velocity, float spin) {
    bool crushing = false;
    for_each_touch(body, [&](const b2ManifoldPoint& /*point*/, Vec2 place, Vec2 outwards, float gap) {
        const Vec2 there = velocity + left_of(place - from_box2d(body.GetPosition())) * spin;
        crushing = crushing || (gap < -crushing_depth && glm::dot(there, outwards) > 0);
    });
    return crushing;
}

void TickWorld::step() {
    blows_.clear();
    const std::lock_guard one_at_a_time(box2d_globals);
    world_.Step(seconds_, velocity_iterations, position_iterations);
    old_grips_ = {};
}

void TickWorld::PreSolve(b2Contact* contact, const b2Manifold* before) {
    if (before->pointCount > 0) return;
    // Walls have no friction of their own, so the body's friction is used unmixed.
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
