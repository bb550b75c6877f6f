// Hinges, rails and ropes are Box2D joints, which are made again in each tick and so start it with no stored
// impulse. A joint's spring is not part of the Box2D joint, and is applied here.

#include "physics/rigid/joints.h"

namespace slosh::physics {
namespace {

constexpr float spring_damping = 0.25f;  // As a fraction of critical damping.

Vec2 direction_between(Vec2 from, Vec2 to) {
    return from == to ? Vec2(0) : glm::normalize(to - from);
}

}  // namespace

Joints::Joints(std::vector<Rope> ropes, const std::vector<RigidBody>& rigid_bodies,
               const std::vector<BodyState>& body_states, float scale)
    : rigid_bodies_(rigid_bodies), body_states_(body_states), scale_(scale) {
    for (Rope& rope : ropes) ropes_.push_back({std::move(rope), false, true});
}

Vec2 Joints::local_point(std::optional<std::size_t> body, Vec2 start) const {
    return body ? start - rigid_bodies_[*body].def.start : start;
}

Vec2 Joints::world_point(std::optional<std::size_t> body, Vec2 start) const {
    return body ? body_states_[*body].pose.to_world(local_point(body, start)) : start;
}

Vec2 Joints::velocity_at(std::optional<std::size_t> body, Vec2 start) const {
    if (!body) return Vec2(0);
    const BodyState& body_state = body_states_[*body];
    return body_state.velocity +
           perp(body_state.pose.rotate(local_point(body, start))) * body_state.angular_velocity;
}

void Joints::create_all(TickWorld& world) {
    for (const RigidBody& rigid_body : rigid_bodies_) {
        if (rigid_body.has_active_joint && !rigid_body.absent) create_joint(world, rigid_body);
    }
    for (RopeState& rope_state : ropes_) {
        rope_state.pulley = nullptr;
        if (!rope_state.cut && !is_absent(rope_state.rope.from.body) && !is_absent(rope_state.rope.to.body))
            create_rope(world, rope_state);
    }
}

void Joints::create_joint(TickWorld& world, const RigidBody& rigid_body) const {
    const Joint& joint = *rigid_body.def.joint;
    const auto fill = [&](auto& definition) {
        definition.bodyA = joint.base ? rigid_bodies_[*joint.base].body : &world.anchor();
        definition.bodyB = rigid_body.body;
        definition.localAnchorA = to_box2d(local_point(joint.base, joint.anchor) * scale_);
        definition.localAnchorB = to_box2d((joint.anchor - rigid_body.def.start) * scale_);
        definition.referenceAngle = static_cast<float>(
            (joint.base ? rigid_bodies_[*joint.base].angle_offset : 0) - rigid_body.angle_offset);
        definition.enableLimit = joint.limits.has_value();
        definition.enableMotor = joint.motor.has_value();
    };
    const Vec2 limits = joint.limits.value_or(Vec2(0));
    const Joint::Motor motor = joint.motor.value_or(Joint::Motor());
    const float speed = rigid_body.on ? motor.speed : motor.idle_speed;
    if (joint.kind == Joint::Kind::hinge) {
        b2RevoluteJointDef hinge;
        fill(hinge);
        hinge.lowerAngle = limits.x;
        hinge.upperAngle = limits.y;
        hinge.motorSpeed = speed;
        hinge.maxMotorTorque = motor.max_force * square(scale_);
        world.add(hinge);
    } else {
        b2PrismaticJointDef rail;
        fill(rail);
        rail.localAxisA = to_box2d(joint.axis);
        rail.lowerTranslation = limits.x * scale_;
        rail.upperTranslation = limits.y * scale_;
        rail.motorSpeed = speed * scale_;
        rail.maxMotorForce = motor.max_force * scale_;
        world.add(rail);
    }
}

void Joints::create_rope(TickWorld& world, RopeState& rope_state) const {
    const auto& [from, to, pulleys, length] = rope_state.rope;
    const auto fill = [&](auto& definition, const Rope::End& a, const Rope::End& b) {
        definition.bodyA = a.body ? rigid_bodies_[*a.body].body : &world.anchor();
        definition.bodyB = b.body ? rigid_bodies_[*b.body].body : &world.anchor();
        definition.localAnchorA = to_box2d(local_point(a.body, a.anchor) * scale_);
        definition.localAnchorB = to_box2d(local_point(b.body, b.anchor) * scale_);
        definition.collideConnected = true;
    };
    if (pulleys.empty()) {
        b2DistanceJointDef rope;
        fill(rope, from, to);
        rope.length = rope.maxLength = length * scale_;
        world.add(rope);
        return;
    }

    float free_length = length;
    for (std::size_t i = 1; i < pulleys.size(); ++i) free_length -= glm::distance(pulleys[i - 1], pulleys[i]);
    float slack_length = free_length;
    float extension_speed = 0;
    for (const auto& [end, pulley] : {std::pair(from, pulleys.front()), std::pair(to, pulleys.back())}) {
        slack_length -= glm::distance(pulley, world_point(end.body, end.anchor));
        extension_speed += glm::dot(direction_between(pulley, world_point(end.body, end.anchor)),
                                    velocity_at(end.body, end.anchor));
    }
    if (rope_state.slack && slack_length > extension_speed / ticks_per_second + b2_linearSlop / scale_)
        return;
    b2PulleyJointDef pulley;
    fill(pulley, from, to);
    pulley.groundAnchorA = to_box2d(pulleys.front() * scale_);
    pulley.groundAnchorB = to_box2d(pulleys.back() * scale_);
    pulley.lengthA = free_length * scale_;
    rope_state.pulley = static_cast<b2PulleyJoint*>(&world.add(pulley));
}

void Joints::add_springs(std::span<const double> angles, float dt, std::span<BodyImpulse> impulses) const {
    for (std::size_t i = 0; i < rigid_bodies_.size(); ++i) {
        const RigidBody& rigid_body = rigid_bodies_[i];
        if (!rigid_body.has_active_joint || rigid_body.absent || rigid_body.def.joint->spring_frequency == 0)
            continue;
        const Joint& joint = *rigid_body.def.joint;
        const BodyState base = joint.base ? body_states_[*joint.base] : BodyState();
        const float omega = 2 * static_cast<float>(pi) * joint.spring_frequency;
        const auto velocity_change = [&](float stretch, float speed) {
            return -omega * (omega * stretch + 2 * spring_damping * speed) * dt;
        };
        BodyImpulse spring;
        if (joint.kind == Joint::Kind::hinge) {
            // The spring is applied as a rotation about the pivot, so that the hinge has no error to correct.
            const float delta_omega =
                velocity_change(static_cast<float>(angles[i] - (joint.base ? angles[*joint.base] : 0)),
                                body_states_[i].angular_velocity - base.angular_velocity);
            spring.angular_impulse = rigid_body.inertia * delta_omega;
            spring.impulse = perp(body_states_[i].pose.rotate(rigid_body.def.start - joint.anchor)) *
                             (rigid_body.mass * delta_omega);
        } else {
            const Vec2 axis = base.pose.rotate(joint.axis);
            const float stretch =
                glm::dot(body_states_[i].pose.position - world_point(joint.base, joint.anchor), axis);
            spring.impulse =
                axis * (rigid_body.mass *
                        velocity_change(stretch, glm::dot(body_states_[i].velocity - base.velocity, axis)));
        }
        if (joint.base && rigid_bodies_[*joint.base].is_free()) {
            // The base moves too, so the impulse is scaled by the reduced mass. Otherwise a light base would
            // be unstable.
            const RigidBody& other = rigid_bodies_[*joint.base];
            const float pivot_inertia =
                joint.kind == Joint::Kind::hinge
                    ? rigid_body.inertia +
                          rigid_body.mass * square(glm::distance(rigid_body.def.start, joint.anchor))
                    : 0;
            const float factor = 1 / (1 + rigid_body.mass / other.mass + pivot_inertia / other.inertia);
            spring.impulse *= factor;
            spring.angular_impulse *= factor;
        }
        impulses[i].impulse += spring.impulse;
        impulses[i].angular_impulse += spring.angular_impulse;
        if (!joint.base) continue;
        impulses[*joint.base].impulse -= spring.impulse;
        impulses[*joint.base].angular_impulse -=
            spring.angular_impulse +
            cross(body_states_[i].pose.position - base.pose.position, spring.impulse);
    }
}

void Joints::end_tick() {
    for (RopeState& rope_state : ropes_) {
        const b2PulleyJoint* const pulley = rope_state.pulley;
        rope_state.slack = pulley == nullptr || b2Dot(pulley->GetReactionForce(1),
                                                      pulley->GetGroundAnchorB() - pulley->GetAnchorB()) <= 0;
    }
}

std::vector<Vec2> Joints::rope_points(std::size_t rope) const {
    const auto& [from, to, pulleys, length] = ropes_[rope].rope;
    std::vector<Vec2> points{world_point(from.body, from.anchor)};
    points.insert(points.end(), pulleys.begin(), pulleys.end());
    points.push_back(world_point(to.body, to.anchor));
    return points;
}

void Joints::save(ByteWriter& out) const {
    for (const RopeState& rope_state : ropes_) out.put(rope_state.slack);
}

void Joints::load(ByteReader& in) {
    for (RopeState& rope_state : ropes_) rope_state.slack = in.get<bool>();
}

}  // namespace slosh::physics
