#include "linkage.h"

namespace slosh {
namespace {

constexpr float spring_damping = 0.25f;  // As a fraction of critical damping.

Vec2 way_from(Vec2 from, Vec2 to) {
    return from == to ? Vec2(0) : glm::normalize(to - from);
}

}  // namespace

Linkage::Linkage(std::vector<Rope> ropes, const std::vector<RigidBody>& figures,
                 const std::vector<Motion>& motions, float scale)
    : figures_(figures), motions_(motions), scale_(scale) {
    for (Rope& rope : ropes) lines_.push_back({std::move(rope), false, true});
}

Vec2 Linkage::own_point(std::optional<std::size_t> body, Vec2 start) const {
    return body ? start - figures_[*body].plan.start : start;
}

Vec2 Linkage::point_now(std::optional<std::size_t> body, Vec2 start) const {
    return body ? motions_[*body].pose.to_board(own_point(body, start)) : start;
}

Vec2 Linkage::velocity_at(std::optional<std::size_t> body, Vec2 start) const {
    if (!body) return Vec2(0);
    const Motion& motion = motions_[*body];
    return motion.velocity + left_of(motion.pose.turn(own_point(body, start))) * motion.spin;
}

void Linkage::enter(TickWorld& world) {
    for (const RigidBody& figure : figures_) {
        if (figure.held && !figure.absent) join(world, figure);
    }
    for (Line& line : lines_) {
        line.pulley = nullptr;
        if (!line.cut && !is_absent(line.rope.from.body) && !is_absent(line.rope.to.body)) tie(world, line);
    }
}

void Linkage::join(TickWorld& world, const RigidBody& figure) const {
    const Joint& joint = *figure.plan.joint;
    const auto fill = [&](auto& definition) {
        definition.bodyA = joint.base ? figures_[*joint.base].body : &world.anchor();
        definition.bodyB = figure.body;
        definition.localAnchorA = to_box2d(own_point(joint.base, joint.at) * scale_);
        definition.localAnchorB = to_box2d((joint.at - figure.plan.start) * scale_);
        definition.referenceAngle =
            static_cast<float>((joint.base ? figures_[*joint.base].angle_at_zero : 0) - figure.angle_at_zero);
        definition.enableLimit = joint.limits.has_value();
        definition.enableMotor = joint.motor.has_value();
    };
    const Vec2 limits = joint.limits.value_or(Vec2(0));
    const Joint::Motor motor = joint.motor.value_or(Joint::Motor());
    const float speed = figure.on ? motor.speed : motor.idle_speed;
    if (joint.kind == Joint::Kind::hinge) {
        b2RevoluteJointDef hinge;
        fill(hinge);
        hinge.lowerAngle = limits.x;
        hinge.upperAngle = limits.y;
        hinge.motorSpeed = speed;
        hinge.maxMotorTorque = motor.strength * square(scale_);
        world.add(hinge);
    } else {
        b2PrismaticJointDef rail;
        fill(rail);
        rail.localAxisA = to_box2d(joint.along);
        rail.lowerTranslation = limits.x * scale_;
        rail.upperTranslation = limits.y * scale_;
        rail.motorSpeed = speed * scale_;
        rail.maxMotorForce = motor.strength * scale_;
        world.add(rail);
    }
}

void Linkage::tie(TickWorld& world, Line& line) const {
    const auto& [from, to, pulleys, length] = line.rope;
    const auto fill = [&](auto& definition, const Rope::End& a, const Rope::End& b) {
        definition.bodyA = a.body ? figures_[*a.body].body : &world.anchor();
        definition.bodyB = b.body ? figures_[*b.body].body : &world.anchor();
        definition.localAnchorA = to_box2d(own_point(a.body, a.at) * scale_);
        definition.localAnchorB = to_box2d(own_point(b.body, b.at) * scale_);
        definition.collideConnected = true;
    };
    if (pulleys.empty()) {
        b2DistanceJointDef rope;
        fill(rope, from, to);
        rope.length = rope.maxLength = length * scale_;
        world.add(rope);
        return;
    }

    float hanging = length;
    for (std::size_t i = 1; i < pulleys.size(); ++i) hanging -= glm::distance(pulleys[i - 1], pulleys[i]);
    float spare = hanging;
    float paying_out = 0;
    for (const auto& [end, pulley] : {std::pair(from, pulleys.front()), std::pair(to, pulleys.back())}) {
        spare -= glm::distance(pulley, point_now(end.body, end.at));
        paying_out += glm::dot(way_from(pulley, point_now(end.body, end.at)), velocity_at(end.body, end.at));
    }
    if (line.slack && spare > paying_out / ticks_per_second + b2_linearSlop / scale_) return;
    b2PulleyJointDef pulley;
    fill(pulley, from, to);
    pulley.groundAnchorA = to_box2d(pulleys.front() * scale_);
    pulley.groundAnchorB = to_box2d(pulleys.back() * scale_);
    pulley.lengthA = hanging * scale_;
    line.pulley = static_cast<b2PulleyJoint*>(&world.add(pulley));
}

void Linkage::add_springs(std::span<const double> angles, float seconds, std::span<Load> loads) const {
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        const RigidBody& figure = figures_[i];
        if (!figure.held || figure.absent || figure.plan.joint->spring == 0) continue;
        const Joint& joint = *figure.plan.joint;
        const Motion base = joint.base ? motions_[*joint.base] : Motion();
        const float rate = 2 * static_cast<float>(pi) * joint.spring;
        const auto change = [&](float stretch, float speed) {
            return -rate * (rate * stretch + 2 * spring_damping * speed) * seconds;
        };
        Load load;
        if (joint.kind == Joint::Kind::hinge) {
            // The spring is applied as a rotation about the pivot, so that the hinge has no error to correct.
            const float turn = change(static_cast<float>(angles[i] - (joint.base ? angles[*joint.base] : 0)),
                                      motions_[i].spin - base.spin);
            load.angular_impulse = figure.inertia * turn;
            load.impulse =
                left_of(motions_[i].pose.turn(figure.plan.start - joint.at)) * (figure.mass * turn);
        } else {
            const Vec2 along = base.pose.turn(joint.along);
            const float stretch =
                glm::dot(motions_[i].pose.position - point_now(joint.base, joint.at), along);
            load.impulse = along * (figure.mass *
                                    change(stretch, glm::dot(motions_[i].velocity - base.velocity, along)));
        }
        if (joint.base && figures_[*joint.base].is_free()) {
            // The base moves too, so the impulse is scaled by the reduced mass. Otherwise a light base would
            // be unstable.
            const RigidBody& other = figures_[*joint.base];
            const float lever =
                joint.kind == Joint::Kind::hinge
                    ? figure.inertia + figure.mass * square(glm::distance(figure.plan.start, joint.at))
                    : 0;
            const float share = 1 / (1 + figure.mass / other.mass + lever / other.inertia);
            load.impulse *= share;
            load.angular_impulse *= share;
        }
        loads[i].impulse += load.impulse;
        loads[i].angular_impulse += load.angular_impulse;
        if (!joint.base) continue;
        loads[*joint.base].impulse -= load.impulse;
        loads[*joint.base].angular_impulse -=
            load.angular_impulse + cross(motions_[i].pose.position - base.pose.position, load.impulse);
    }
}

void Linkage::end_tick() {
    for (Line& line : lines_) {
        const b2PulleyJoint* const pulley = line.pulley;
        line.slack = pulley == nullptr || b2Dot(pulley->GetReactionForce(1),
                                                pulley->GetGroundAnchorB() - pulley->GetAnchorB()) <= 0;
    }
}

std::vector<Vec2> Linkage::course_of(std::size_t rope) const {
    const auto& [from, to, pulleys, length] = lines_[rope].rope;
    std::vector<Vec2> course{point_now(from.body, from.at)};
    course.insert(course.end(), pulleys.begin(), pulleys.end());
    course.push_back(point_now(to.body, to.at));
    return course;
}

void Linkage::save(ByteWriter& out) const {
    for (const Line& line : lines_) out.put(line.slack);
}

void Linkage::load(ByteReader& in) {
    for (Line& line : lines_) line.slack = in.get<bool>();
}

}  // namespace slosh
