#include "physics/rigid/ropes.h"

#include "physics/rigid/joint_impulses.h"

namespace slosh::physics {
namespace {

Vec2 direction_of(Vec2 span) {
    return span == Vec2(0) ? span : glm::normalize(span);
}

// Returns the length of a rope that is not between two pulleys.
float free_length_of(const Rope& rope) {
    float length = rope.length;
    for (std::size_t i = 1; i < rope.pulleys.size(); ++i)
        length -= glm::distance(rope.pulleys[i - 1], rope.pulleys[i]);
    return length;
}

float& impulse_of(const Rope& rope, b2Joint& joint) {
    return rope.pulleys.empty() ? RopeAccess::impulse_of(joint) : PulleyAccess::impulse_of(joint);
}

}  // namespace

Ropes::Ropes(std::vector<Rope> ropes, const BodyList& bodies) : bodies_(bodies) {
    for (Rope& rope : ropes) ropes_.push_back({std::move(rope)});
}

bool Ropes::holds(const RopeState& state) const {
    return !state.cut && !bodies_.is_absent(state.rope.from.body) && !bodies_.is_absent(state.rope.to.body);
}

Vec2 Ropes::span_from(const Rope& rope, const Rope::End& end) const {
    const bool is_first = &end == &rope.from;
    const Rope::End& other = is_first ? rope.to : rope.from;
    const Vec2 next = rope.pulleys.empty() ? bodies_.world_point(other.body, other.anchor)
                      : is_first           ? rope.pulleys.front()
                                           : rope.pulleys.back();
    return next - bodies_.world_point(end.body, end.anchor);
}

void Ropes::list_links(std::vector<Link>& links) const {
    for (const RopeState& state : ropes_) {
        if (!holds(state)) continue;
        const Rope& rope = state.rope;
        const float length = rope.pulleys.empty() ? rope.length
                                                  : std::min(glm::length(span_from(rope, rope.from)),
                                                             glm::length(span_from(rope, rope.to)));
        links.push_back({rope.from.body, rope.to.body, state.impulse / bodies_.scale, length});
    }
}

bool Ropes::becomes_taut(const Rope& rope, float dt) const {
    float slack = free_length_of(rope);
    for (const Rope::End* const end : {&rope.from, &rope.to}) {
        const Vec2 span = span_from(rope, *end);
        slack -= glm::length(span) -
                 dt * glm::dot(direction_of(span), bodies_.velocity_at(end->body, end->anchor));
    }
    return slack <= b2_linearSlop / bodies_.scale;
}

// Box2D's pulley joint also pushes, so it exists only while its rope is taut.
void Ropes::begin_step(TickWorld& world, float dt) {
    for (RopeState& state : ropes_) {
        if (!holds(state)) state.impulse = 0;
        if (state.joint == nullptr && holds(state) &&
            (state.rope.pulleys.empty() || state.impulse > 0 || becomes_taut(state.rope, dt)))
            create_joint(world, state);
    }
}

void Ropes::end_step(TickWorld& world) {
    for (RopeState& state : ropes_) {
        if (state.joint == nullptr) continue;
        const float impulse = impulse_of(state.rope, *state.joint);
        if (impulse < 0) undo_push(state.rope, -impulse);
        state.impulse = positive_part(impulse);
        if (state.impulse == 0 && !state.rope.pulleys.empty())
            world.remove(*std::exchange(state.joint, nullptr));
    }
}

// In the step in which one end is stopped, the joint stops the other too. This gives that end its speed back.
void Ropes::undo_push(const Rope& rope, float impulse) const {
    for (const Rope::End* const end : {&rope.from, &rope.to}) {
        if (!bodies_.is_free(end->body)) continue;
        b2Body& body = *bodies_.rigid_bodies[*end->body].body;
        const b2Vec2 point =
            body.GetWorldPoint(to_box2d(bodies_.local_point(end->body, end->anchor) * bodies_.scale));
        const Vec2 inwards = direction_of(span_from(rope, *end));
        const float lost = glm::dot(inwards, bodies_.velocity_at(end->body, end->anchor) * bodies_.scale -
                                                 from_box2d(body.GetLinearVelocityFromWorldPoint(point)));
        const float inverse_mass =
            1 / body.GetMass() +
            square(cross(from_box2d(point - body.GetPosition()), inwards)) / body.GetInertia();
        body.ApplyLinearImpulse(to_box2d(inwards * std::clamp(lost / inverse_mass, 0.0f, impulse)), point,
                                true);
    }
}

void Ropes::close_gaps() const {
    for (const RopeState& state : ropes_) {
        if (state.joint == nullptr) continue;
        const std::array<b2Body*, 2> ends{state.joint->GetBodyA(), state.joint->GetBodyB()};
        const std::array<Vec2, 2> anchors{from_box2d(state.joint->GetAnchorA()),
                                          from_box2d(state.joint->GetAnchorB())};
        const std::vector<Vec2>& pulleys = state.rope.pulleys;
        const std::array<Vec2, 2> spans{
            (pulleys.empty() ? anchors[1] : pulleys.front() * bodies_.scale) - anchors[0],
            (pulleys.empty() ? anchors[0] : pulleys.back() * bodies_.scale) - anchors[1]};
        const float excess = glm::length(spans[0]) + (pulleys.empty() ? 0 : glm::length(spans[1])) -
                             free_length_of(state.rope) * bodies_.scale - max_joint_gap;
        // A body that cannot move has no mass in Box2D.
        const auto inverse_mass = [](const b2Body* body) {
            return body->GetMass() > 0 ? 1 / body->GetMass() : 0;
        };
        const float total = inverse_mass(ends[0]) + inverse_mass(ends[1]);
        for (std::size_t i = 0; i < 2 && excess > 0 && total > 0; ++i) {
            const Vec2 move = direction_of(spans.at(i)) * (excess * inverse_mass(ends.at(i)) / total);
            if (move != Vec2(0))
                ends.at(i)->SetTransform(ends.at(i)->GetPosition() + to_box2d(move), ends.at(i)->GetAngle());
        }
    }
}

void Ropes::end_tick() {
    for (RopeState& state : ropes_) state.joint = nullptr;
}

void Ropes::create_joint(TickWorld& world, RopeState& state) const {
    const Rope& rope = state.rope;
    const float scale = bodies_.scale;
    const auto attach = [&](auto& definition) {
        definition.bodyA = rope.from.body ? bodies_.rigid_bodies[*rope.from.body].body : &world.anchor();
        definition.bodyB = rope.to.body ? bodies_.rigid_bodies[*rope.to.body].body : &world.anchor();
        definition.localAnchorA = to_box2d(bodies_.local_point(rope.from.body, rope.from.anchor) * scale);
        definition.localAnchorB = to_box2d(bodies_.local_point(rope.to.body, rope.to.anchor) * scale);
        definition.collideConnected = true;
        state.joint = &world.add(definition);
    };
    if (rope.pulleys.empty()) {
        b2DistanceJointDef straight;
        straight.length = straight.maxLength = rope.length * scale;
        attach(straight);
    } else {
        b2PulleyJointDef pulley;
        pulley.groundAnchorA = to_box2d(rope.pulleys.front() * scale);
        pulley.groundAnchorB = to_box2d(rope.pulleys.back() * scale);
        pulley.lengthA = free_length_of(rope) * scale;
        attach(pulley);
    }
    impulse_of(rope, *state.joint) = state.impulse;
}

Vec2 Ropes::impulse_on(std::size_t body) const {
    Vec2 sum(0);
    for (const RopeState& state : ropes_) {
        for (const Rope::End* const end : {&state.rope.from, &state.rope.to}) {
            if (end->body == body) sum += direction_of(span_from(state.rope, *end)) * state.impulse;
        }
    }
    return sum / bodies_.scale;
}

std::vector<Vec2> Ropes::points_of(std::size_t rope) const {
    const auto& [from, to, pulleys, length, is_cuttable] = ropes_[rope].rope;
    std::vector<Vec2> points{bodies_.world_point(from.body, from.anchor)};
    points.insert(points.end(), pulleys.begin(), pulleys.end());
    points.push_back(bodies_.world_point(to.body, to.anchor));
    return points;
}

void Ropes::save(ByteWriter& out) const {
    for (const RopeState& state : ropes_) out.put(state.impulse);
}

void Ropes::load(ByteReader& in) {
    for (RopeState& state : ropes_) state.impulse = in.get<float>();
}

}  // namespace slosh::physics
