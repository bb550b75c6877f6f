// Box2D solves the bodies' contacts and joints by sequential impulses (Catto, "Iterative Dynamics with
// Temporal Coherence", 2005). Its world cannot be saved, so this file keeps each body's state as plain data,
// builds a world for one tick, and steps it in each substep of the liquid with the impulses that the liquid
// gave.

#include "slosh/physics/rigid/bodies.h"

#include "physics/rigid/joints.h"
#include "physics/rigid/ropes.h"
#include "physics/rigid/tick_plan.h"

#include <algorithm>
#include <cmath>

namespace slosh::physics {
namespace {

constexpr float restitution_threshold =
    0.5f;                          // In m/s. Slower impacts do not bounce, so bodies come to rest.
constexpr float tray_drag = 1.5f;  // In 1/s. The liquid uses the same value.

// Box2D's tolerances suit objects of about one unit, and a box rests 0.015 units above the floor. So lengths
// are scaled to make `max_translation` about one unit. The scale is a power of two, which converts exactly.
float units_per_metre(float max_translation) {
    float scale = 0.25f;
    while (2 * scale * max_translation <= 1) scale *= 2;
    return scale;
}

BodyList list_of(std::vector<BodyDef> defs, float scale) {
    BodyList list{scale};
    for (BodyDef& def : defs) {
        list.states.push_back({{def.start}});
        list.angles.push_back(0);
        list.rigid_bodies.emplace_back(std::move(def), scale);
    }
    return list;
}

int drive_direction(const RigidBody& gate) {
    return gate.rate != 0 ? gate.rate : gate.blocked_rate;
}

}  // namespace

struct Bodies::State : BodyList {
    explicit State(WorldDef def)
        : BodyList(list_of(std::move(def.bodies), units_per_metre(def.max_translation))),
          max_translation(def.max_translation),
          drag(def.top_down ? tray_drag : 0),
          stone_radius(def.stone_radius),
          walls(geometry::transformed({def.free_space, {}, {}}, Vec2(0), scale).fills, std::move(def.sand),
                scale),
          joints(*this),
          ropes(std::move(def.ropes), *this) {}

    void set_pose(std::size_t i, Vec2 position, double angle) {
        states[i].pose = {position, direction(angle)};
        angles[i] = angle;
    }

    void update_kinematic(std::size_t i) {
        const RigidBody& rigid_body = rigid_bodies[i];
        const KinematicTrack::Sample sample = rigid_body.track->sample_at(
            rigid_body.clock, rigid_body.rate, static_cast<double>(substeps_done) / substeps);
        set_pose(i, DVec2(rigid_body.def.start) + sample.offset, sample.angle);
        states[i].velocity = sample.velocity;
        states[i].angular_velocity = sample.angular_velocity;
    }

    void create_body(std::size_t i) {
        RigidBody& rigid_body = rigid_bodies[i];
        const BodyDef& def = rigid_body.def;
        rigid_body.angle_offset = 2 * pi * std::floor(angles[i] / (2 * pi) + 0.5);
        b2BodyDef body;
        body.type = def.drive ? b2_kinematicBody : b2_dynamicBody;
        body.enabled = !rigid_body.absent;
        body.position = to_box2d(states[i].pose.position * scale);
        body.angle = static_cast<float>(angles[i] - rigid_body.angle_offset);
        body.linearVelocity = to_box2d(states[i].velocity * scale);
        body.angularVelocity = states[i].angular_velocity;
        body.linearDamping = body.angularDamping = drag + plan->bodies[i].damping;
        body.userData.pointer = i;
        b2FixtureDef fixture;
        fixture.friction = def.friction;
        fixture.restitution = def.restitution;
        fixture.restitutionThreshold = restitution_threshold * scale;
        rigid_body.has_active_joint =
            def.joint && !(def.joint->base && rigid_bodies[*def.joint->base].absent);
        if (def.ignores_walls && rigid_body.has_active_joint) fixture.filter.maskBits ^= wall_category;
        rigid_body.body = &world->add(body, rigid_body.shapes, fixture);
        rigid_body.wall_bounds = {};
    }

    bool collides_with_walls(std::size_t i) const {
        return !rigid_bodies[i].def.ignores_walls || !rigid_bodies[i].has_active_joint;
    }

    // Runs one of the steps into which a substep is divided.
    void step_world(std::span<const BodyImpulse> substep_impulses) {
        impulses.assign(substep_impulses.begin(), substep_impulses.end());
        for (BodyImpulse& applied : impulses) {
            applied.impulse /= static_cast<float>(plan->steps);
            applied.angular_impulse /= static_cast<float>(plan->steps);
        }
        unsupported_momenta.resize(size());
        for_each_free([&](std::size_t i) {
            unsupported_momenta[i] =
                momentum_of(i) + impulses[i].impulse + gravity * (rigid_bodies[i].mass * dt);
        });
        joints.add_springs(dt, impulses);
        for_each_free([&](std::size_t i) { apply_impulse(i, impulses[i]); });
        limit_travel(
            [&](std::size_t i) {
                return travel_of(i, states[i].velocity * dt, states[i].angular_velocity * dt);
            },
            [&](std::size_t i, float fraction) {
                states[i].velocity *= fraction;
                states[i].angular_velocity *= fraction;
            });
        for_each_free([&](std::size_t i) { write_to_world(i); });
        ropes.begin_step(*world, dt);
        world->step(plan->iterations);
        ropes.end_step(*world);

        for_each_free([&](std::size_t i) { keep_out_of_walls(i); });
        close_gaps();
        // An impact or a position correction can move a body further than its limited velocity would.
        limit_travel([&](std::size_t i) { return travel_of(i, move_of(i), static_cast<float>(turn_of(i))); },
                     [&](std::size_t i, float fraction) { shorten_move(i, fraction); });
        for_each_free([&](std::size_t i) {
            read_from_world(i);
            states[i].support +=
                (momentum_of(i) - unsupported_momenta[i]) * (ticks_per_second / rigid_bodies[i].mass);
        });
        for (std::size_t i = 0; i < size(); ++i) {
            RigidBody& rigid_body = rigid_bodies[i];
            if (rigid_body.absent) continue;
            if (rigid_body.track && !rigid_body.def.switched) world->pass_through_crushed(*rigid_body.body);
            if (rigid_body.def.measures_contacts)
                rigid_body.impulse += world->impulse_on(*rigid_body.body) / scale +
                                      joints.impulse_on_base(i) + ropes.impulse_on(i);
        }
    }

    template <class Visit>
    void for_each_free(const Visit& visit) const {
        for (std::size_t i = 0; i < size(); ++i) {
            if (rigid_bodies[i].is_free()) visit(i);
        }
    }

    Vec2 momentum_of(std::size_t i) const {
        return states[i].velocity * std::max(rigid_bodies[i].mass, impulses[i].min_mass);
    }

    void apply_impulse(std::size_t i, const BodyImpulse& applied) {
        const RigidBody& rigid_body = rigid_bodies[i];
        const float mass = std::max(rigid_body.mass, applied.min_mass);
        const float inertia = std::max(rigid_body.inertia, applied.min_inertia);
        states[i].velocity +=
            (applied.impulse + (gravity + rigid_body.acceleration) * (rigid_body.mass * dt)) / mass;
        // Box2D damps towards rest. This makes that a damping towards the carrier's velocity.
        if (const TickPlan::Body& planned = plan->bodies[i]; planned.carrier)
            states[i].velocity +=
                states[*planned.carrier].velocity_at(states[i].pose.position) * (planned.damping * dt);
        states[i].angular_velocity += applied.angular_impulse / inertia;
        const b2MassData mass_data{mass, b2Vec2(0, 0), inertia * square(scale)};
        rigid_body.body->SetMassData(&mass_data);
    }

    float travel_of(std::size_t i, Vec2 move, float turn) const {
        return glm::length(move) + std::abs(turn) * rigid_bodies[i].radius;
    }

    // Calls `slow(i, fraction)` for the bodies that travel too far in a step. All bodies of a mechanism are
    // slowed alike, because its joints would open otherwise.
    template <class Travel, class Slow>
    void limit_travel(const Travel& travel, const Slow& slow) {
        const float limit = max_translation / static_cast<float>(plan->steps);
        max_travels.assign(size(), 0);
        for_each_free([&](std::size_t i) {
            float& longest = max_travels[plan->bodies[i].mechanism];
            longest = std::max(longest, travel(i));
        });
        for_each_free([&](std::size_t i) {
            if (const float longest = max_travels[plan->bodies[i].mechanism]; longest > limit)
                slow(i, limit / longest);
        });
    }

    void write_to_world(std::size_t i) {
        RigidBody& rigid_body = rigid_bodies[i];
        const BodyState& state = states[i];
        rigid_body.body->SetLinearVelocity(to_box2d(state.velocity * scale));
        rigid_body.body->SetAngularVelocity(state.angular_velocity);
        rigid_body.body->SetBullet(travel_of(i, state.velocity * dt, state.angular_velocity * dt) >
                                   plan->bodies[i].safe_travel);

        const Aabb swept_bounds = state.pose.to_world(rigid_body.bounds).expanded(max_translation);
        if (!collides_with_walls(i) || rigid_body.wall_bounds.contains(swept_bounds)) return;
        rigid_body.wall_bounds = swept_bounds.expanded(max_translation / 2);
        world->add_walls({rigid_body.wall_bounds.low * scale, rigid_body.wall_bounds.high * scale});
    }

    // These two compare Box2D's body with the state before the step.
    Vec2 move_of(std::size_t i) const {
        return from_box2d(rigid_bodies[i].body->GetPosition()) / scale - states[i].pose.position;
    }
    double turn_of(std::size_t i) const {
        return rigid_bodies[i].angle_offset + rigid_bodies[i].body->GetAngle() - angles[i];
    }

    void shorten_move(std::size_t i, float fraction) const {
        rigid_bodies[i].body->SetTransform(
            to_box2d((states[i].pose.position + move_of(i) * fraction) * scale),
            static_cast<float>(angles[i] + turn_of(i) * fraction - rigid_bodies[i].angle_offset));
    }

    // A one-sided edge cannot stop a body whose middle is behind it. So no push may take the middle into a
    // wall, and a body that starts in one is moved out.
    void keep_out_of_walls(std::size_t i) {
        if (!collides_with_walls(i)) return;
        b2Body& body = *rigid_bodies[i].body;
        const Vec2 from = states[i].pose.to_world(rigid_bodies[i].inner_point) * scale;
        const Vec2 to = from_box2d(body.GetWorldPoint(to_box2d(rigid_bodies[i].inner_point * scale)));
        if (walls.blocks(from, to)) {
            shorten_move(i, 0);
            world->pass_through_driven(body);
        } else if (const Vec2 correction =
                       rigid_bodies[i].has_active_joint ? Vec2(0) : walls.depenetration(to);
                   correction != Vec2(0)) {
            body.SetTransform(body.GetPosition() + to_box2d(correction), body.GetAngle());
        } else {
            return;
        }
        body.SetLinearVelocity({0, 0});
    }

    // A wall wins over a joint, unless a driven body pulls on the joint, as that goes through walls itself.
    void close_gaps() {
        transforms.resize(size());
        for_each_free([&](std::size_t i) {
            transforms[i] = {rigid_bodies[i].body->GetTransform(), rigid_bodies[i].body->GetAngle()};
        });
        ropes.close_gaps();
        joints.close_gaps();
        for_each_free([&](std::size_t i) {
            b2Body& body = *rigid_bodies[i].body;
            const auto& [before, angle] = transforms[i];
            if (body.GetPosition() == before.p || plan->bodies[i].carrier || !collides_with_walls(i)) return;
            const b2Vec2 inner_point = to_box2d(rigid_bodies[i].inner_point * scale);
            if (!walls.blocks(from_box2d(b2Mul(before, inner_point)),
                              from_box2d(body.GetWorldPoint(inner_point))))
                return;
            body.SetTransform(before.p, angle);
            world->pass_through_driven(body);
        });
    }

    void read_from_world(std::size_t i) {
        const b2Body& body = *rigid_bodies[i].body;
        set_pose(i, from_box2d(body.GetPosition()) / scale, rigid_bodies[i].angle_offset + body.GetAngle());
        states[i].velocity = from_box2d(body.GetLinearVelocity()) / scale;
        states[i].angular_velocity = body.GetAngularVelocity();
    }

    // A stopped gate must stay stopped while it is blocked, so it is tested as if it were still moving.
    bool is_crushing(const RigidBody& rigid_body) const {
        const KinematicTrack::Sample sample =
            rigid_body.track->sample_at(rigid_body.clock, drive_direction(rigid_body), 0);
        return TickWorld::is_crushing(*rigid_body.body, sample.velocity * scale, sample.angular_velocity);
    }

    float max_translation;
    float drag;
    float stone_radius;
    WallEdges walls;

    // These members are saved in a snapshot, with the bodies' states and angles.
    ContactState contacts;
    Joints joints;
    Ropes ropes;

    // These members are valid only during a tick. The first two exist only if some body is free.
    std::optional<TickPlan> plan;
    std::optional<TickWorld> world;
    std::vector<BodyImpulse> impulses;
    std::vector<Vec2> unsupported_momenta;  // What gravity and the liquid alone would leave after a step.
    std::vector<std::pair<b2Transform, float>> transforms;  // With their angles.
    std::vector<float> max_travels;
    int substeps = 1;
    int substeps_done = 0;
    float dt = 0;
    Vec2 gravity{0};
};

Bodies::Bodies(WorldDef def) : state_(std::make_unique<State>(std::move(def))) {}
Bodies::~Bodies() = default;
Bodies::Bodies(Bodies&& other) noexcept = default;
Bodies& Bodies::operator=(Bodies&& other) noexcept = default;

void Bodies::copy_body_state(std::size_t body, const Bodies& others, std::size_t other) {
    state_->states[body] = others.state_->states[other];
    state_->angles[body] = others.state_->angles[other];
}

void Bodies::add(BodyDef def, const BodyState& body_state) {
    state_->rigid_bodies.emplace_back(std::move(def), state_->scale);
    state_->states.push_back(body_state);
    state_->angles.push_back(arc_tangent(body_state.pose.axis.y, body_state.pose.axis.x));
}

// Fixtures are numbered across all bodies, so a removal renumbers the later ones. Their cached contacts are
// dropped, because they would match the wrong fixtures.
void Bodies::remove(std::size_t body) {
    State& state = *state_;
    std::size_t first_fixture = state.walls.size();
    for (const RigidBody& rigid_body : std::span(state.rigid_bodies).first(body))
        first_fixture += rigid_body.shapes.polygons.size() + rigid_body.shapes.circles.size();
    std::erase_if(state.contacts.contacts,
                  [&](const CachedContact& contact) { return contact.involves_body_from(first_fixture); });
    std::erase_if(state.contacts.crushed, [&](const CrushedPair& pair) { return pair[1] == body; });
    for (CrushedPair& pair : state.contacts.crushed) pair[1] -= pair[1] > body ? 1 : 0;
    const auto index = static_cast<std::ptrdiff_t>(body);
    state.rigid_bodies.erase(state.rigid_bodies.begin() + index);
    state.states.erase(state.states.begin() + index);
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
    state.gravity = gravity;
    if (std::any_of(state.rigid_bodies.begin(), state.rigid_bodies.end(),
                    [](const RigidBody& rigid_body) { return rigid_body.is_free(); })) {
        std::vector<Link> links;
        state.joints.list_links(links);
        state.ropes.list_links(links);
        const float substep_seconds = 1 / static_cast<float>(ticks_per_second * substeps);
        state.plan.emplace(state, links, state.contacts.dt, substep_seconds, glm::length(gravity));
        state.dt = substep_seconds / static_cast<float>(state.plan->steps);
        state.world.emplace(TickWorld::StaticShapes{state.walls, stones, state.stone_radius, state.scale},
                            state.contacts, state.dt);
    }
    for (std::size_t i = 0; i < state.rigid_bodies.size(); ++i) {
        RigidBody& rigid_body = state.rigid_bodies[i];
        rigid_body.impulse = state.states[i].support = Vec2(0);
        rigid_body.is_crushing = false;
        if (!rigid_body.def.switched) rigid_body.clock = tick;
        if (rigid_body.track && rigid_body.def.switched) {
            const int rate = rigid_body.track->rate_for(rigid_body.clock, rigid_body.on);
            rigid_body.rate = rate == rigid_body.blocked_rate ? 0 : rate;
        }
        if (rigid_body.track && !rigid_body.absent) state.update_kinematic(i);
        if (state.world) state.create_body(i);
    }
    if (state.world) state.joints.begin_tick(*state.world);
}

void Bodies::step(std::span<const BodyImpulse> impulses) {
    State& state = *state_;
    for (int step = 0; state.world && step < state.plan->steps; ++step) state.step_world(impulses);
    ++state.substeps_done;
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        RigidBody& rigid_body = state.rigid_bodies[i];
        if (rigid_body.absent) continue;
        rigid_body.impulse += impulses[i].impulse;
        if (!rigid_body.track) continue;
        state.update_kinematic(i);
        if (rigid_body.def.switched && state.world)
            rigid_body.is_crushing = rigid_body.is_crushing || state.is_crushing(rigid_body);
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
    state.ropes.end_tick();
    state.contacts = state.world->contact_state();
    state.world.reset();
}

std::span<const BodyState> Bodies::body_states() const {
    return state_->states;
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
    state_->ropes.set_cut(rope, cut);
}

std::vector<Vec2> Bodies::rope_points(std::size_t rope) const {
    return state_->ropes.points_of(rope);
}

void Bodies::save(ByteWriter& out) const {
    out.put_list(state_->states);
    out.put_list(state_->angles);
    out.put_list(state_->contacts.contacts);
    out.put_list(state_->contacts.crushed);
    out.put(state_->contacts.dt);
    state_->joints.save(out);
    state_->ropes.save(out);
    for (const RigidBody& rigid_body : state_->rigid_bodies) {
        if (rigid_body.def.switched) out.put_all(rigid_body.clock, rigid_body.blocked_rate);
    }
}

void Bodies::load(ByteReader& in) {
    in.get_list(state_->states);
    in.get_list(state_->angles);
    in.get_list(state_->contacts.contacts);
    in.get_list(state_->contacts.crushed);
    in.get_all(state_->contacts.dt);
    state_->joints.load(in);
    state_->ropes.load(in);
    for (RigidBody& rigid_body : state_->rigid_bodies) {
        if (rigid_body.def.switched) in.get_all(rigid_body.clock, rigid_body.blocked_rate);
    }
}

}  // namespace slosh::physics
