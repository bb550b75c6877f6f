// A joint's spring is not part of the Box2D joint, and is applied here.

#include "physics/rigid/joints.h"

#include <algorithm>

namespace slosh::physics {
namespace {

constexpr float spring_damping = 0.25f;  // As a fraction of critical damping.

void close_hinge(b2RevoluteJoint& hinge) {
    b2Body& body = *hinge.GetBodyB();
    const Vec2 gap = from_box2d(hinge.GetAnchorA() - hinge.GetAnchorB());
    if (glm::length(gap) <= max_joint_gap) return;
    body.SetTransform(body.GetPosition() + to_box2d(gap - clamp_length(gap, max_joint_gap)), body.GetAngle());
}

void close_rail(b2PrismaticJoint& rail, float radius) {
    b2Body& body = *rail.GetBodyB();
    const b2Body& base = *rail.GetBodyA();
    const Vec2 axis = from_box2d(base.GetWorldVector(rail.GetLocalAxisA()));
    const float along = std::clamp(rail.GetJointTranslation(), rail.GetLowerLimit() - max_joint_gap,
                                   rail.GetUpperLimit() + max_joint_gap);
    const b2Vec2 position = rail.GetAnchorA() + to_box2d(axis * along);
    const float angle = base.GetAngle() + rail.GetReferenceAngle();
    // A base that can move takes its share of any error, so there the solver is given more room.
    const float tolerance = base.GetType() == b2_dynamicBody ? max_joint_gap : b2_linearSlop / 4;
    if (b2Distance(position, body.GetPosition()) + std::abs(angle - body.GetAngle()) * radius <= tolerance)
        return;
    const Vec2 carried = from_box2d(base.GetLinearVelocityFromWorldPoint(position));
    body.SetTransform(position, angle);
    body.SetLinearVelocity(
        to_box2d(carried + axis * glm::dot(from_box2d(body.GetLinearVelocity()) - carried, axis)));
    body.SetAngularVelocity(base.GetAngularVelocity());
}

}  // namespace

Joints::Joints(const BodyList& bodies) : bodies_(bodies) {
    std::vector<std::size_t> depths(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies.rigid_bodies[i].def.joint) joints_.push_back({i});
        // Bodies may be fixed to each other in a ring, so the count has a limit.
        for (BodyOrBoard body = i; body && bodies.rigid_bodies[*body].def.joint && depths[i] < bodies.size();
             ++depths[i])
            body = bodies.rigid_bodies[*body].def.joint->base;
    }
    std::stable_sort(joints_.begin(), joints_.end(), [&](const JointState& a, const JointState& b) {
        return depths[a.body] < depths[b.body];
    });
}

bool Joints::holds(const JointState& state) const {
    return !bodies_.is_absent(state.body) && !bodies_.is_absent(def_of(state).base);
}

void Joints::list_links(std::vector<Link>& links) const {
    for (const JointState& state : joints_) {
        if (!holds(state)) continue;
        const bool is_hinge = def_of(state).kind == Joint::Kind::hinge;
        const float impulse =
            is_hinge ? state.impulses.constraint.Length() : std::abs(state.impulses.constraint.x);
        links.push_back({def_of(state).base, state.body, impulse / bodies_.scale, std::nullopt});
    }
}

void Joints::begin_tick(TickWorld& world) {
    for (JointState& state : joints_) {
        if (holds(state)) create_joint(world, state);
    }
}

void Joints::end_tick() {
    for (JointState& state : joints_) {
        const b2Joint* const joint = std::exchange(state.joint, nullptr);
        state.impulses = joint == nullptr ? JointImpulses()
                         : def_of(state).kind == Joint::Kind::hinge
                             ? JointAccess<b2RevoluteJoint>::get(*joint)
                             : JointAccess<b2PrismaticJoint>::get(*joint);
    }
}

void Joints::create_joint(TickWorld& world, JointState& state) const {
    const RigidBody& rigid_body = bodies_.rigid_bodies[state.body];
    const Joint& joint = *rigid_body.def.joint;
    const auto fill = [&](auto& definition) {
        definition.bodyA = joint.base ? bodies_.rigid_bodies[*joint.base].body : &world.anchor();
        definition.bodyB = rigid_body.body;
        definition.localAnchorA = to_box2d(bodies_.local_point(joint.base, joint.anchor) * bodies_.scale);
        definition.localAnchorB = to_box2d((joint.anchor - rigid_body.def.start) * bodies_.scale);
        definition.referenceAngle = static_cast<float>(
            (joint.base ? bodies_.rigid_bodies[*joint.base].angle_offset : 0) - rigid_body.angle_offset);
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
        hinge.maxMotorTorque = motor.max_force * square(bodies_.scale);
        state.joint = &world.add(hinge);
        JointAccess<b2RevoluteJoint>::set(*state.joint, state.impulses);
    } else {
        b2PrismaticJointDef rail;
        fill(rail);
        rail.localAxisA = to_box2d(joint.axis);
        rail.lowerTranslation = limits.x * bodies_.scale;
        rail.upperTranslation = limits.y * bodies_.scale;
        rail.motorSpeed = speed * bodies_.scale;
        rail.maxMotorForce = motor.max_force * bodies_.scale;
        state.joint = &world.add(rail);
        JointAccess<b2PrismaticJoint>::set(*state.joint, state.impulses);
    }
}

void Joints::add_springs(float dt, std::span<BodyImpulse> impulses) const {
    for (const JointState& state : joints_) {
        const std::size_t i = state.body;
        const RigidBody& rigid_body = bodies_.rigid_bodies[i];
        const Joint& joint = def_of(state);
        if (!holds(state) || joint.spring_frequency == 0) continue;
        const BodyState base = joint.base ? bodies_.states[*joint.base] : BodyState();
        const float omega = 2 * static_cast<float>(pi) * joint.spring_frequency;
        const auto velocity_change = [&](float stretch, float speed) {
            return -omega * (omega * stretch + 2 * spring_damping * speed) * dt;
        };
        BodyImpulse spring;
        if (joint.kind == Joint::Kind::hinge) {
            // The spring is applied as a rotation about the pivot, so that the hinge has no error to correct.
            const float delta_omega = velocity_change(
                static_cast<float>(bodies_.angles[i] - (joint.base ? bodies_.angles[*joint.base] : 0)),
                bodies_.states[i].angular_velocity - base.angular_velocity);
            spring.angular_impulse = rigid_body.inertia * delta_omega;
            spring.impulse = perp(bodies_.states[i].pose.rotate(rigid_body.def.start - joint.anchor)) *
                             (rigid_body.mass * delta_omega);
        } else {
            const Vec2 axis = base.pose.rotate(joint.axis);
            const float stretch = glm::dot(
                bodies_.states[i].pose.position - bodies_.world_point(joint.base, joint.anchor), axis);
            spring.impulse =
                axis * (rigid_body.mass *
                        velocity_change(stretch, glm::dot(bodies_.states[i].velocity - base.velocity, axis)));
        }
        if (joint.base && bodies_.rigid_bodies[*joint.base].is_free()) {
            // The base moves too, so the impulse is scaled by the reduced mass. Otherwise a light base would
            // be unstable.
            const RigidBody& other = bodies_.rigid_bodies[*joint.base];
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
            cross(bodies_.states[i].pose.position - base.pose.position, spring.impulse);
    }
}

void Joints::close_gaps() const {
    for (const JointState& state : joints_) {
        if (state.joint == nullptr) continue;
        if (def_of(state).kind == Joint::Kind::hinge) {
            close_hinge(static_cast<b2RevoluteJoint&>(*state.joint));
        } else {
            close_rail(static_cast<b2PrismaticJoint&>(*state.joint),
                       bodies_.rigid_bodies[state.body].radius * bodies_.scale);
        }
    }
}

Vec2 Joints::impulse_on_base(std::size_t base) const {
    Vec2 sum(0);
    for (const JointState& state : joints_) {
        if (state.joint != nullptr && def_of(state).base == base)
            sum -= from_box2d(state.joint->GetReactionForce(1));
    }
    return sum / bodies_.scale;
}

void Joints::save(ByteWriter& out) const {
    for (const JointState& state : joints_) out.put(state.impulses);
}

void Joints::load(ByteReader& in) {
    for (JointState& state : joints_) state.impulses = in.get<JointImpulses>();
}

}  // namespace slosh::physics
