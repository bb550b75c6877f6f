// Box2D solves the bodies' contacts and joints by sequential impulses (Catto, "Iterative Dynamics with
// Temporal Coherence", 2005). Its world cannot be saved, so this file keeps each body's state as plain data,
// builds a world for one tick, and steps it once for each substep of the liquid with the impulses that the
// liquid gave.

#include "slosh/physics/rigid/bodies.h"

#include "physics/rigid/joints.h"

#include <algorithm>
#include <cmath>

namespace slosh::physics {
namespace {

struct RigidTuning {
    float restitution_threshold =
        0.5f;                ///< In m/s. Slower impacts do not bounce, so that bodies come to rest.
    float tray_drag = 1.5f;  ///< In 1/s. The liquid uses the same value.

    // Resting particles form a lattice that locks a body in place, so a thin float would never rise. To free
    // it, this fraction of the liquid's downward impulse is added to a sinking body, or taken off a floating
    // one.
    float buoyancy_assist = 0.12f;
    /// The assist is at full strength when the body's density differs from the liquid's by this fraction.
    float full_assist_density = 0.2f;
};
constexpr RigidTuning rigid_tuning;

// Box2D's tolerances suit objects of about one unit, and a box rests 0.015 units above the floor. So lengths
// are scaled to make `max_translation` about one unit. The scale is a power of two, which converts exactly.
float units_per_metre(float max_translation) {
    float scale = 0.25f;
    while (2 * scale * max_translation <= 1) scale *= 2;
    return scale;
}

int drive_direction(const RigidBody& gate) {
    return gate.rate != 0 ? gate.rate : gate.blocked_rate;
}

}  // namespace

struct Bodies::State {
    explicit State(WorldDef def)
        : scale(units_per_metre(def.max_translation)),
          max_translation(def.max_translation),
          drag(def.top_down ? rigid_tuning.tray_drag : 0),
          stone_radius(def.stone_radius),
          walls(geometry::transformed({def.free_space, {}, {}}, Vec2(0), scale).fills),
          angles(def.bodies.size()),
          joints(std::move(def.ropes), rigid_bodies, body_states, scale) {
        for (BodyDef& body : def.bodies) {
            body_states.push_back({{body.start}});
            rigid_bodies.emplace_back(std::move(body), scale);
        }
    }

    void set_pose(std::size_t i, Vec2 position, double angle) {
        body_states[i].pose = {position, direction(angle)};
        angles[i] = angle;
    }

    void update_kinematic(std::size_t i) {
        const RigidBody& rigid_body = rigid_bodies[i];
        const KinematicTrack::Sample sample = rigid_body.track->sample_at(
            rigid_body.clock, rigid_body.rate, static_cast<double>(substeps_done) / substeps);
        set_pose(i, DVec2(rigid_body.def.start) + sample.offset, sample.angle);
        body_states[i].velocity = sample.velocity;
        body_states[i].angular_velocity = sample.angular_velocity;
    }

    void create_body(std::size_t i) {
        RigidBody& rigid_body = rigid_bodies[i];
        const BodyDef& def = rigid_body.def;
        rigid_body.angle_offset = 2 * pi * std::floor(angles[i] / (2 * pi) + 0.5);
        b2BodyDef body;
        body.type = def.drive ? b2_kinematicBody : b2_dynamicBody;
        body.enabled = !rigid_body.absent;
        body.position = to_box2d(body_states[i].pose.position * scale);
        body.angle = static_cast<float>(angles[i] - rigid_body.angle_offset);
        body.linearVelocity = to_box2d(body_states[i].velocity * scale);
        body.angularVelocity = body_states[i].angular_velocity;
        body.linearDamping = body.angularDamping = drag;
        b2FixtureDef fixture;
        fixture.friction = def.friction;
        fixture.restitution = def.restitution;
        fixture.restitutionThreshold = rigid_tuning.restitution_threshold * scale;
        rigid_body.has_active_joint =
            def.joint && !(def.joint->base && rigid_bodies[*def.joint->base].absent);
        if (def.ignores_walls && rigid_body.has_active_joint) fixture.filter.maskBits ^= wall_category;
        rigid_body.body = &world->add(body, rigid_body.shapes, fixture);
        rigid_body.wall_bounds = {};
    }

    void apply_impulses(std::size_t i, const BodyImpulse& applied) {
        RigidBody& rigid_body = rigid_bodies[i];
        const float mass = std::max(rigid_body.mass, applied.min_mass);
        const float inertia = std::max(rigid_body.inertia, applied.min_inertia);
        const float sinking = std::clamp(
            (rigid_body.def.density / applied.density - 1) / rigid_tuning.full_assist_density, -1.0f, 1.0f);
        const Vec2 impulse = applied.impulse + (gravity + rigid_body.acceleration) * (rigid_body.mass * dt) +
                             down * (rigid_tuning.buoyancy_assist * sinking * applied.downward_impulse);
        const Vec2 velocity = body_states[i].velocity + impulse / mass;
        const float angular_velocity = body_states[i].angular_velocity + applied.angular_impulse / inertia;
        const float allowed = allowed_fraction(i, velocity * dt, angular_velocity * dt);

        const b2MassData mass_data{mass, b2Vec2(0, 0), inertia * square(scale)};
        rigid_body.body->SetMassData(&mass_data);
        rigid_body.body->SetLinearVelocity(to_box2d(velocity * (allowed * scale)));
        rigid_body.body->SetAngularVelocity(angular_velocity * allowed);

        const Aabb swept_bounds = body_states[i].pose.to_world(rigid_body.bounds).expanded(max_translation);
        if ((rigid_body.def.ignores_walls && rigid_body.has_active_joint) ||
            rigid_body.wall_bounds.contains(swept_bounds))
            return;
        rigid_body.wall_bounds = swept_bounds.expanded(max_translation / 2);
        world->add_walls({rigid_body.wall_bounds.low * scale, rigid_body.wall_bounds.high * scale});
    }

    // A one-sided edge cannot stop a body that is already behind it, such as one that starts in a wall or is
    // forced into one. This moves such a body back out.
    void keep_out_of_walls(b2Body& body, Vec2 inner_point) const {
        const Vec2 correction = walls.depenetration(from_box2d(body.GetWorldPoint(to_box2d(inner_point))));
        if (correction == Vec2(0)) return;
        body.SetTransform(body.GetPosition() + to_box2d(correction), body.GetAngle());
        body.SetLinearVelocity({0, 0});
    }

    // Copies Box2D's result into the state. The movement is clamped again, because an impact or a position
    // correction can move a body further than its clamped velocity would.
    void read_back(std::size_t i) {
        b2Body& body = *rigid_bodies[i].body;
        if (!rigid_bodies[i].has_active_joint) keep_out_of_walls(body, rigid_bodies[i].inner_point * scale);
        const Vec2 from = body_states[i].pose.position;
        const double turn = rigid_bodies[i].angle_offset + body.GetAngle() - angles[i];
        const Vec2 move = from_box2d(body.GetPosition()) / scale - from;
        if (const float allowed = allowed_fraction(i, move, static_cast<float>(turn)); allowed < 1) {
            body.SetTransform(to_box2d((from + move * allowed) * scale),
                              static_cast<float>(angles[i] + turn * allowed - rigid_bodies[i].angle_offset));
        }
        set_pose(i, from_box2d(body.GetPosition()) / scale, rigid_bodies[i].angle_offset + body.GetAngle());
        body_states[i].velocity = from_box2d(body.GetLinearVelocity()) / scale;
        body_states[i].angular_velocity = body.GetAngularVelocity();
    }

    // A stopped gate must stay stopped while it is blocked, so it is tested as if it were still moving.
    bool is_crushing(const RigidBody& rigid_body) const {
        const KinematicTrack::Sample sample =
            rigid_body.track->sample_at(rigid_body.clock, drive_direction(rigid_body), 0);
        return TickWorld::is_crushing(*rigid_body.body, sample.velocity * scale, sample.angular_velocity);
    }

    float allowed_fraction(std::size_t i, Vec2 move, float turn) const {
        const float travel = glm::length(move) + std::abs(turn) * rigid_bodies[i].radius;
        return travel > max_translation ? max_translation / travel : 1;
    }

    float scale;
    float max_translation;
    float drag;
    float stone_radius;
    WallEdges walls;
    std::vector<RigidBody> rigid_bodies;

    // These members are saved in a snapshot.
    std::vector<BodyState> body_states;
    std::vector<double> angles;
    std::vector<CachedContact> cached_contacts;
    Joints joints;

    // These members are valid only during a tick.
    std::optional<TickWorld> world;  ///< It exists only if some body is free.
    std::vector<BodyImpulse> impulses;
    int substeps = 1;
    int substeps_done = 0;
    float dt = 0;
    Vec2 gravity{0};
    Vec2 down{0};
};

Bodies::Bodies(WorldDef def) : state_(std::make_unique<State>(std::move(def))) {}
Bodies::~Bodies() = default;
Bodies::Bodies(Bodies&& other) noexcept = default;
Bodies& Bodies::operator=(Bodies&& other) noexcept = default;

void Bodies::copy_body_state(std::size_t body, const Bodies& others, std::size_t other) {
    state_->body_states[body] = others.state_->body_states[other];
    state_->angles[body] = others.state_->angles[other];
}

void Bodies::add(BodyDef def, const BodyState& body_state) {
    state_->rigid_bodies.emplace_back(std::move(def), state_->scale);
    state_->body_states.push_back(body_state);
    state_->angles.push_back(arc_tangent(body_state.pose.axis.y, body_state.pose.axis.x));
}

// Fixtures are numbered across all bodies, so a removal renumbers the later ones. Their cached contacts are
// dropped, because they would match the wrong fixtures.
void Bodies::remove(std::size_t body) {
    State& state = *state_;
    std::size_t first_fixture = state.walls.size();
    for (const RigidBody& rigid_body : std::span(state.rigid_bodies).first(body))
        first_fixture += rigid_body.shapes.polygons.size() + rigid_body.shapes.circles.size();
    std::erase_if(state.cached_contacts,
                  [&](const CachedContact& contact) { return contact.involves_body_from(first_fixture); });
    const auto index = static_cast<std::ptrdiff_t>(body);
    state.rigid_bodies.erase(state.rigid_bodies.begin() + index);
    state.body_states.erase(state.body_states.begin() + index);
    state.angles.erase(state.angles.begin() + index);
}

void Bodies::switch_off(std::size_t body) {
    state_->rigid_bodies[body].on = false;
}

void Bodies::accelerate(std::size_t body, Vec2 acceleration) {
    state_->rigid_bodies[body].acceleration += acceleration;
}

void Bodies::begin_tick(int tick, int substeps, Vec2 gravity, std::span<const Vec2> stones) {
    State& state = *state_;
    state.substeps = substeps;
    state.substeps_done = 0;
    state.dt = 1 / static_cast<float>(ticks_per_second * substeps);
    state.gravity = gravity;
    state.down = glm::length(gravity) > 0 ? gravity / glm::length(gravity) : Vec2(0);
    if (std::any_of(state.rigid_bodies.begin(), state.rigid_bodies.end(),
                    [](const RigidBody& rigid_body) { return rigid_body.is_free(); }))
        state.world.emplace(TickWorld::StaticShapes{state.walls, stones, state.stone_radius, state.scale},
                            state.cached_contacts, state.dt);
    for (std::size_t i = 0; i < state.rigid_bodies.size(); ++i) {
        RigidBody& rigid_body = state.rigid_bodies[i];
        rigid_body.impulse = Vec2(0);
        rigid_body.is_crushing = false;
        if (!rigid_body.def.switched) rigid_body.clock = tick;
        if (rigid_body.track && rigid_body.def.switched) {
            const int rate = rigid_body.track->rate_for(rigid_body.clock, rigid_body.on);
            rigid_body.rate = rate == rigid_body.blocked_rate ? 0 : rate;
        }
        if (rigid_body.track && !rigid_body.absent) state.update_kinematic(i);
        if (state.world) state.create_body(i);
    }
    if (state.world) state.joints.create_all(*state.world);
}

void Bodies::step(std::span<const BodyImpulse> impulses) {
    State& state = *state_;
    state.impulses.assign(impulses.begin(), impulses.end());
    state.joints.add_springs(state.angles, state.dt, state.impulses);
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        if (state.rigid_bodies[i].is_free()) state.apply_impulses(i, state.impulses[i]);
    }
    if (state.world) state.world->step();
    ++state.substeps_done;
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        RigidBody& rigid_body = state.rigid_bodies[i];
        if (rigid_body.absent) continue;
        rigid_body.impulse += impulses[i].impulse;
        if (state.world && rigid_body.def.measures_contacts)
            rigid_body.impulse += state.world->impulse_on(*rigid_body.body) / state.scale;
        if (rigid_body.track) {
            state.update_kinematic(i);
            if (rigid_body.def.switched && state.world)
                rigid_body.is_crushing = rigid_body.is_crushing || state.is_crushing(rigid_body);
        } else {
            state.read_back(i);
        }
    }
}

void Bodies::end_tick() {
    State& state = *state_;
    for (RigidBody& rigid_body : state.rigid_bodies) {
        if (rigid_body.track && rigid_body.def.switched) {
            rigid_body.clock += rigid_body.rate;
            rigid_body.blocked_rate = rigid_body.is_crushing ? drive_direction(rigid_body) : 0;
        }
        rigid_body.on = true;
        rigid_body.acceleration = Vec2(0);
    }
    if (!state.world) return;
    state.joints.end_tick();
    state.cached_contacts = state.world->cached_contacts();
    state.world.reset();
}

std::span<const BodyState> Bodies::body_states() const {
    return state_->body_states;
}

double Bodies::angle(std::size_t body) const {
    return state_->angles[body];
}

float Bodies::mass(std::size_t body) const {
    return state_->rigid_bodies[body].mass;
}

float Bodies::density(std::size_t body) const {
    return state_->rigid_bodies[body].def.density;
}

Vec2 Bodies::force_on(std::size_t body) const {
    return state_->rigid_bodies[body].impulse * static_cast<float>(ticks_per_second);
}

void Bodies::set_absent(std::size_t body, bool absent) {
    state_->rigid_bodies[body].absent = absent;
}

bool Bodies::is_absent(std::size_t body) const {
    return state_->rigid_bodies[body].absent;
}

void Bodies::set_cut(std::size_t rope, bool cut) {
    state_->joints.set_cut(rope, cut);
}

std::vector<Vec2> Bodies::rope_points(std::size_t rope) const {
    return state_->joints.rope_points(rope);
}

void Bodies::save(ByteWriter& out) const {
    out.put_list(state_->body_states);
    out.put_list(state_->angles);
    out.put_list(state_->cached_contacts);
    state_->joints.save(out);
    for (const RigidBody& rigid_body : state_->rigid_bodies) {
        if (rigid_body.def.switched) out.put_all(rigid_body.clock, rigid_body.blocked_rate);
    }
}

void Bodies::load(ByteReader& in) {
    in.get_list(state_->body_states);
    in.get_list(state_->angles);
    in.get_list(state_->cached_contacts);
    state_->joints.load(in);
    for (RigidBody& rigid_body : state_->rigid_bodies) {
        if (rigid_body.def.switched) in.get_all(rigid_body.clock, rigid_body.blocked_rate);
    }
}

}  // namespace slosh::physics
