#include "physics/rigid/tick_world.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <utility>

namespace slosh::physics {
namespace {

constexpr float crushing_depth = 8 * b2_linearSlop;
constexpr float pass_through_depth = 40 * b2_linearSlop;
constexpr int max_position_iterations =
    10;  // They add energy. With many more, a taut bridge never comes to rest.
constexpr std::size_t first_stone_fixture = 1U << 30U;  // Stones are numbered from here.
constexpr std::uint32_t first_sand_fixture = 1U << 31U;

// Box2D fills a global table when it makes its first contact, so that is done before any two worlds can step
// at once. Its other globals are counters that nothing reads.
void make_first_contact() {
    b2World world(b2Vec2(0, 0));
    b2BodyDef def;
    def.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    for (int i = 0; i < 2; ++i) world.CreateBody(&def)->CreateFixture(&circle, 1);
    world.Step(0, 0, 0);
}

std::array<std::uint32_t, 2> fixtures_of(b2Contact& contact) {
    return {static_cast<std::uint32_t>(contact.GetFixtureA()->GetUserData().pointer),
            static_cast<std::uint32_t>(contact.GetFixtureB()->GetUserData().pointer)};
}

// Returns the pair of a contact between a driven body and a free one.
std::optional<CrushedPair> driven_pair_of(b2Contact& contact) {
    b2Body* driven = contact.GetFixtureA()->GetBody();
    b2Body* free = contact.GetFixtureB()->GetBody();
    if (driven->GetType() != b2_kinematicBody) std::swap(driven, free);
    if (driven->GetType() != b2_kinematicBody) return std::nullopt;
    return CrushedPair{static_cast<std::uint32_t>(driven->GetUserData().pointer),
                       static_cast<std::uint32_t>(free->GetUserData().pointer)};
}

float separation_of(const b2Contact& contact) {
    b2WorldManifold world{};
    contact.GetWorldManifold(&world);
    return contact.GetManifold()->pointCount < 2 ? world.separations[0]
                                                 : std::min(world.separations[0], world.separations[1]);
}

template <class Visit>
void for_each_contact_point(b2Body& body, const Visit& visit) {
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

bool CachedContact::involves_body_from(std::size_t fixture) const {
    return std::any_of(fixtures.begin(), fixtures.end(),
                       [&](std::size_t number) { return number >= fixture && number < first_stone_fixture; });
}

TickWorld::TickWorld(const StaticShapes& statics, const ContactState& previous, float dt)
    : statics_(statics),
      previous_contacts_(previous.contacts),
      dt_(dt),
      wall_added_(statics.walls.size() + statics.stones.size()),
      next_fixture_(statics.walls.size()),
      crushed_(previous.crushed) {
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
    // Box2D scales warm-start impulses by the ratio of this time step to the previous one, which is zero in a
    // new world. An empty step sets the previous time step.
    world_.Step(previous.dt, 0, 0);
    const b2BodyDef fixed;
    ground_ = world_.CreateBody(&fixed);
}

b2Body& TickWorld::add(const b2BodyDef& body, const ConvexShapes& shapes, b2FixtureDef fixture) {
    b2Body& added = *world_.CreateBody(&body);
    const auto attach = [&](const b2Shape& shape) {
        fixture.shape = &shape;
        fixture.userData.pointer = next_fixture_++;
        added.CreateFixture(&fixture);
    };
    std::for_each(shapes.polygons.begin(), shapes.polygons.end(), attach);
    std::for_each(shapes.circles.begin(), shapes.circles.end(), attach);
    return added;
}

b2Body& TickWorld::anchor() {
    const b2BodyDef fixed;
    if (anchor_ == nullptr) anchor_ = world_.CreateBody(&fixed);
    return *anchor_;
}

void TickWorld::add_walls(const Aabb& box) {
    const auto add_fixture = [&](std::size_t number, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.userData.pointer = number;
        fixture.restitutionThreshold = b2_maxFloat;
        fixture.filter.categoryBits = wall_category;
        ground_->CreateFixture(&fixture);
    };
    const auto add_once = [&](std::size_t slot, std::size_t number, const b2Shape& shape) {
        if (!wall_added_[slot]) add_fixture(number, shape);
        wall_added_[slot] = true;
    };
    for (const int index : statics_.walls.query(box)) add_once(index, index, statics_.walls[index]);
    // An edge of sand is numbered by its ends, so that it keeps its number while others are dug.
    for (const b2EdgeShape& edge : statics_.walls.sand_near(box)) {
        const Segment ends{from_box2d(edge.m_vertex1), from_box2d(edge.m_vertex2)};
        if (std::find(sand_added_.begin(), sand_added_.end(), ends) != sand_added_.end()) continue;
        sand_added_.push_back(ends);
        add_fixture(
            first_sand_fixture | static_cast<std::uint32_t>(hash_of(std::as_bytes(std::span(&ends, 1)))),
            edge);
    }
    b2CircleShape disc;
    disc.m_radius = statics_.stone_radius * statics_.scale;
    const Aabb near = box.expanded(disc.m_radius);
    for (std::size_t i = 0; i < statics_.stones.size(); ++i) {
        disc.m_p = to_box2d(statics_.stones[i] * statics_.scale);
        if (near.contains(from_box2d(disc.m_p)))
            add_once(statics_.walls.size() + i, first_stone_fixture + i, disc);
    }
}

Vec2 TickWorld::impulse_on(const b2Body& body) const {
    Vec2 sum(0);
    for (const auto& [target, impulse] : contact_impulses_) sum += target == &body ? impulse : Vec2(0);
    return sum;
}

// A contact does not store the impulses of continuous collision, so each impulse is recorded when it is
// solved.
void TickWorld::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    b2WorldManifold world{};
    contact->GetWorldManifold(&world);
    float sum = 0;
    for (int i = 0; i < impulse->count; ++i) sum += impulse->normalImpulses[i];
    contact_impulses_.emplace_back(contact->GetFixtureA()->GetBody(), -from_box2d(world.normal) * sum);
    contact_impulses_.emplace_back(contact->GetFixtureB()->GetBody(), from_box2d(world.normal) * sum);
}

bool TickWorld::is_crushing(b2Body& body, Vec2 velocity, float angular_velocity) {
    bool crushing = false;
    for_each_contact_point(
        body, [&](const b2ManifoldPoint& /*point*/, Vec2 position, Vec2 outwards, float separation) {
            const Vec2 point_velocity =
                velocity + perp(position - from_box2d(body.GetPosition())) * angular_velocity;
            crushing = crushing || (separation < -crushing_depth && glm::dot(point_velocity, outwards) > 0);
        });
    return crushing;
}

void TickWorld::step(int iterations) {
    contact_impulses_.clear();
    deep_contacts_.clear();
    static std::once_flag once;
    std::call_once(once, make_first_contact);
    world_.Step(dt_, iterations, std::min(iterations * 3 / 8, max_position_iterations));
    previous_contacts_ = {};
    crushed_ = std::exchange(still_overlapping_, {});
}

void TickWorld::pass_through_crushed(const b2Body& driven) {
    for (const auto& [contact, before] : deep_contacts_) {
        const bool is_first = contact->GetFixtureA()->GetBody() == &driven;
        if ((!is_first && contact->GetFixtureB()->GetBody() != &driven) || !contact->IsTouching()) continue;
        b2WorldManifold world{};
        contact->GetWorldManifold(&world);
        const float advance = dt_ * b2Dot(driven.GetLinearVelocityFromWorldPoint(world.points[0]),
                                          is_first ? world.normal : -world.normal);
        if (advance <= 0 || separation_of(*contact) > before - advance / 8) continue;
        pass_through_driven(*(is_first ? contact->GetFixtureB() : contact->GetFixtureA())->GetBody());
    }
}

void TickWorld::pass_through_driven(b2Body& free) {
    for (const b2ContactEdge* edge = free.GetContactList(); edge != nullptr; edge = edge->next) {
        const std::optional<CrushedPair> pair = driven_pair_of(*edge->contact);
        if (pair && edge->contact->IsTouching() && std::count(crushed_.begin(), crushed_.end(), *pair) == 0)
            crushed_.push_back(*pair);
        // The impulses of a jam grow without limit, and would throw the body out.
        for (b2ManifoldPoint& point : edge->contact->GetManifold()->points)
            point.normalImpulse = point.tangentImpulse = 0;
    }
}

void TickWorld::PreSolve(b2Contact* contact, const b2Manifold* old_manifold) {
    if (const std::optional<CrushedPair> pair = driven_pair_of(*contact)) {
        if (std::count(crushed_.begin(), crushed_.end(), *pair) > 0) {
            if (std::count(still_overlapping_.begin(), still_overlapping_.end(), *pair) == 0)
                still_overlapping_.push_back(*pair);
            return contact->SetEnabled(false);
        }
        if (const float separation = separation_of(*contact); separation < -pass_through_depth)
            deep_contacts_.emplace_back(contact, separation);
    }
    if (old_manifold->pointCount > 0) return;
    // Walls have no friction of their own, so the body's friction is used unmixed.
    if (contact->GetFixtureA()->GetBody() == ground_)
        contact->SetFriction(contact->GetFixtureB()->GetFriction());

    const std::array<std::uint32_t, 2> fixtures = fixtures_of(*contact);
    const auto cached =
        std::partition_point(previous_contacts_.begin(), previous_contacts_.end(),
                             [&](const CachedContact& old) { return old.fixtures < fixtures; });
    if (cached == previous_contacts_.end() || cached->fixtures != fixtures) return;
    b2Manifold& manifold = *contact->GetManifold();
    for (b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
        for (const CachedContact::Point& old : cached->points) {
            if (old.feature != point.id.key) continue;
            point.normalImpulse += old.normal_impulse;
            point.tangentImpulse += old.tangent_impulse;
        }
    }
}

ContactState TickWorld::contact_state() {
    std::vector<CachedContact> contacts;
    for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (!contact->IsTouching()) continue;
        CachedContact& cached = contacts.emplace_back();
        cached.fixtures = fixtures_of(*contact);
        const b2Manifold& manifold = *contact->GetManifold();
        for (int i = 0; i < manifold.pointCount; ++i) {
            const b2ManifoldPoint& point = manifold.points[i];
            cached.points.at(i) = {point.id.key, point.normalImpulse, point.tangentImpulse};
        }
    }
    std::stable_sort(contacts.begin(), contacts.end(),
                     [](const CachedContact& a, const CachedContact& b) { return a.fixtures < b.fixtures; });
    return {std::move(contacts), crushed_, dt_};
}

}  // namespace slosh::physics
