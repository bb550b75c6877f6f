#include "slosh/rigid/bodies.h"

#include "linkage.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

struct Tuning {
    float bounce_speed = 0.5f;  ///< In m/s. Slower impacts do not bounce, so that bodies come to rest.
    float tray_drag = 1.5f;     ///< In 1/s. The liquid uses the same value.

    // Resting particles form a lattice that locks a body in place, so a thin float would never rise. To free
    // it, this fraction of the liquid's downward impulse is added to a sinking body, or taken off a floating
    // one.
    float release = 0.12f;
    /// The assist is at full strength when the body's density differs from the liquid's by this fraction.
    float full_release_at = 0.2f;
};
constexpr Tuning tuning;

// Box2D's tolerances suit objects of about one unit, and a box rests 0.015 units above the floor. So lengths
// are scaled to make `max_translation` about one unit. The scale is a power of two, which converts exactly.
float units_per_metre(float longest_move) {
    float scale = 0.25f;
    while (2 * scale * longest_move <= 1) scale *= 2;
    return scale;
}

int way_of(const RigidBody& gate) {
    return gate.rate != 0 ? gate.rate : gate.jammed;
}

}  // namespace

struct Bodies::State {
    explicit State(RigidPlan plan)
        : scale(units_per_metre(plan.longest_move)),
          longest_move(plan.longest_move),
          drag(plan.from_above ? tuning.tray_drag : 0),
          stone_radius(plan.stone_radius),
          walls(reframed({plan.room, {}, {}}, Vec2(0), scale).fills),
          angles(plan.bodies.size()),
          linkage(std::move(plan.ropes), figures, motions, scale) {
        for (BodyPlan& body : plan.bodies) {
            motions.push_back({{body.start}});
            figures.emplace_back(std::move(body), scale);
        }
    }

    void set_pose(std::size_t i, Vec2 position, double angle) {
        motions[i].pose = {position, direction(angle)};
        angles[i] = angle;
    }

    void drive(std::size_t i) {
        const RigidBody& figure = figures[i];
        const Driver::Place place =
            figure.driver->place_at(figure.clock, figure.rate, static_cast<double>(substeps_done) / substeps);
        set_pose(i, DVec2(figure.plan.start) + place.offset, place.angle);
        motions[i].velocity = place.velocity;
        motions[i].spin = place.spin;
    }

    void enter(std::size_t i) {
        RigidBody& figure = figures[i];
        const BodyPlan& plan = figure.plan;
        figure.angle_at_zero = 2 * pi * std::floor(angles[i] / (2 * pi) + 0.5);
        b2BodyDef body;
        body.type = plan.drive ? b2_kinematicBody : b2_dynamicBody;
        body.enabled = !figure.absent;
        body.position = to_box2d(motions[i].pose.position * scale);
        body.angle = static_cast<float>(angles[i] - figure.angle_at_zero);
        body.linearVelocity = to_box2d(motions[i].velocity * scale);
        body.angularVelocity = motions[i].spin;
        body.linearDamping = body.angularDamping = drag;
        b2FixtureDef material;
        material.friction = plan.friction;
        material.restitution = plan.bounce;
        material.restitutionThreshold = tuning.bounce_speed * scale;
        figure.held = plan.joint && !(plan.joint->base && figures[*plan.joint->base].absent);
        if (plan.through_walls && figure.held) material.filter.maskBits ^= wall_category;
        figure.body = &world->add(body, figure.parts, material);
        figure.walled = {};
    }

    void push(std::size_t i, const Load& load) {
        RigidBody& figure = figures[i];
        const float mass = std::max(figure.mass, load.least_mass);
        const float inertia = std::max(figure.inertia, load.least_inertia);
        const float sinking =
            std::clamp((figure.plan.density / load.density - 1) / tuning.full_release_at, -1.0f, 1.0f);
        const Vec2 impulse = load.impulse + (gravity + figure.acceleration) * (figure.mass * seconds) +
                             down * (tuning.release * sinking * load.pressed_down);
        const Vec2 velocity = motions[i].velocity + impulse / mass;
        const float spin = motions[i].spin + load.angular_impulse / inertia;
        const float kept = share_allowed(i, velocity * seconds, spin * seconds);

        const b2MassData weight{mass, b2Vec2(0, 0), inertia * square(scale)};
        figure.body->SetMassData(&weight);
        figure.body->SetLinearVelocity(to_box2d(velocity * (kept * scale)));
        figure.body->SetAngularVelocity(spin * kept);

        const Box reach = motions[i].pose.to_board(figure.bounds).grown(longest_move);
        if ((figure.plan.through_walls && figure.held) || figure.walled.contains(reach)) return;
        figure.walled = reach.grown(longest_move / 2);
        world->add_walls({figure.walled.low * scale, figure.walled.high * scale});
    }

    // A one-sided edge cannot stop a body that is already behind it, such as one that starts in a wall or is
    // forced into one. This moves such a body back out.
    void keep_out_of_walls(b2Body& body, Vec2 core) const {
        const Vec2 way = walls.way_out(from_box2d(body.GetWorldPoint(to_box2d(core))));
        if (way == Vec2(0)) return;
        body.SetTransform(body.GetPosition() + to_box2d(way), body.GetAngle());
        body.SetLinearVelocity({0, 0});
    }

    // Copies Box2D's result into the state. The movement is clamped again, because an impact or a position
    // correction can move a body further than its clamped velocity would.
    void read_back(std::size_t i) {
        b2Body& body = *figures[i].body;
        if (!figures[i].held) keep_out_of_walls(body, figures[i].core * scale);
        const Vec2 from = motions[i].pose.position;
        const double turn = figures[i].angle_at_zero + body.GetAngle() - angles[i];
        const Vec2 move = from_box2d(body.GetPosition()) / scale - from;
        if (const float kept = share_allowed(i, move, static_cast<float>(turn)); kept < 1) {
            body.SetTransform(to_box2d((from + move * kept) * scale),
                              static_cast<float>(angles[i] + turn * kept - figures[i].angle_at_zero));
        }
        set_pose(i, from_box2d(body.GetPosition()) / scale, figures[i].angle_at_zero + body.GetAngle());
        motions[i].velocity = from_box2d(body.GetLinearVelocity()) / scale;
        motions[i].spin = body.GetAngularVelocity();
    }

    // A stopped gate must stay stopped while it is blocked, so it is tested as if it were still moving.
    bool is_crushing(const RigidBody& figure) const {
        const Driver::Place place = figure.driver->place_at(figure.clock, way_of(figure), 0);
        return TickWorld::is_crushing(*figure.body, place.velocity * scale, place.spin);
    }

    float share_allowed(std::size_t i, Vec2 move, float turn) const {
        const float travel = glm::length(move) + std::abs(turn) * figures[i].radius;
        return travel > longest_move ? longest_move / travel : 1;
    }

    float scale;
    float longest_move;
    float drag;
    float stone_radius;
    WallEdges walls;
    std::vector<RigidBody> figures;

    // These members are saved in a snapshot.
    std::vector<Motion> motions;
    std::vector<double> angles;
    std::vector<Grip> grips;
    Linkage linkage;

    // These members are valid only during a tick.
    std::optional<TickWorld> world;  ///< It exists only if some body is free.
    std::vector<Load> loads;
    int substeps = 1;
    int substeps_done = 0;
    float seconds = 0;
    Vec2 gravity{0};
    Vec2 down{0};
};

Bodies::Bodies(RigidPlan plan) : state_(std::make_unique<State>(std::move(plan))) {}
Bodies::~Bodies() = default;
Bodies::Bodies(Bodies&& other) noexcept = default;
Bodies& Bodies::operator=(Bodies&& other) noexcept = default;

void Bodies::copy_motion(std::size_t body, const Bodies& others, std::size_t other) {
    state_->motions[body] = others.state_->motions[other];
    state_->angles[body] = others.state_->angles[other];
}

void Bodies::add(BodyPlan plan, const Motion& motion) {
    state_->figures.emplace_back(std::move(plan), state_->scale);
    state_->motions.push_back(motion);
    state_->angles.push_back(arc_tangent(motion.pose.axis.y, motion.pose.axis.x));
}

// Fixtures are numbered across all bodies, so a removal renumbers the later ones. Their cached contacts are
// dropped, because they would match the wrong fixtures.
void Bodies::remove(std::size_t body) {
    State& state = *state_;
    std::size_t kept = state.walls.size();
    for (const RigidBody& figure : std::span(state.figures).first(body))
        kept += figure.parts.polygons.size() + figure.parts.circles.size();
    std::erase_if(state.grips, [&](const Grip& grip) { return grip.has_a_body_from(kept); });
    const auto index = static_cast<std::ptrdiff_t>(body);
    state.figures.erase(state.figures.begin() + index);
    state.motions.erase(state.motions.begin() + index);
    state.angles.erase(state.angles.begin() + index);
}

void Bodies::switch_off(std::size_t body) {
    state_->figures[body].on = false;
}

void Bodies::accelerate(std::size_t body, Vec2 acceleration) {
    state_->figures[body].acceleration += acceleration;
}

void Bodies::begin_tick(int tick, int substeps, Vec2 gravity, std::span<const Vec2> stones) {
    State& state = *state_;
    state.substeps = substeps;
    state.substeps_done = 0;
    state.seconds = 1 / static_cast<float>(ticks_per_second * substeps);
    state.gravity = gravity;
    state.down = glm::length(gravity) > 0 ? gravity / glm::length(gravity) : Vec2(0);
    if (std::any_of(state.figures.begin(), state.figures.end(),
                    [](const RigidBody& figure) { return figure.is_free(); }))
        state.world.emplace(TickWorld::Ground{state.walls, stones, state.stone_radius, state.scale},
                            state.grips, state.seconds);
    for (std::size_t i = 0; i < state.figures.size(); ++i) {
        RigidBody& figure = state.figures[i];
        figure.impulse = Vec2(0);
        figure.crushed = false;
        if (!figure.plan.switched) figure.clock = tick;
        if (figure.driver && figure.plan.switched) {
            const int rate = figure.driver->rate_for(figure.clock, figure.on);
            figure.rate = rate == figure.jammed ? 0 : rate;
        }
        if (figure.driver && !figure.absent) state.drive(i);
        if (state.world) state.enter(i);
    }
    if (state.world) state.linkage.enter(*state.world);
}

void Bodies::step(std::span<const Load> loads) {
    State& state = *state_;
    state.loads.assign(loads.begin(), loads.end());
    state.linkage.add_springs(state.angles, state.seconds, state.loads);
    for (std::size_t i = 0; i < loads.size(); ++i) {
        if (state.figures[i].is_free()) state.push(i, state.loads[i]);
    }
    if (state.world) state.world->step();
    ++state.substeps_done;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        RigidBody& figure = state.figures[i];
        if (figure.absent) continue;
        figure.impulse += loads[i].impulse;
        if (state.world && figure.plan.gauged)
            figure.impulse += state.world->impulse_on(*figure.body) / state.scale;
        if (figure.driver) {
            state.drive(i);
            if (figure.plan.switched && state.world)
                figure.crushed = figure.crushed || state.is_crushing(figure);
        } else {
            state.read_back(i);
        }
    }
}

void Bodies::end_tick() {
    State& state = *state_;
    for (RigidBody& figure : state.figures) {
        if (figure.driver && figure.plan.switched) {
            figure.clock += figure.rate;
            figure.jammed = figure.crushed ? way_of(figure) : 0;
        }
        figure.on = true;
        figure.acceleration = Vec2(0);
    }
    if (!state.world) return;
    state.linkage.end_tick();
    state.grips = state.world->grips();
    state.world.reset();
}

std::span<const Motion> Bodies::motions() const {
    return state_->motions;
}

double Bodies::angle(std::size_t body) const {
    return state_->angles[body];
}

float Bodies::mass(std::size_t body) const {
    return state_->figures[body].mass;
}

float Bodies::density(std::size_t body) const {
    return state_->figures[body].plan.density;
}

Vec2 Bodies::force_on(std::size_t body) const {
    return state_->figures[body].impulse * static_cast<float>(ticks_per_second);
}

void Bodies::set_absent(std::size_t body, bool absent) {
    state_->figures[body].absent = absent;
}

bool Bodies::is_absent(std::size_t body) const {
    return state_->figures[body].absent;
}

void Bodies::set_cut(std::size_t rope, bool cut) {
    state_->linkage.set_cut(rope, cut);
}

std::vector<Vec2> Bodies::course_of(std::size_t rope) const {
    return state_->linkage.course_of(rope);
}

void Bodies::save(ByteWriter& out) const {
    out.put_list(state_->motions);
    out.put_list(state_->angles);
    out.put_list(state_->grips);
    state_->linkage.save(out);
    for (const RigidBody& figure : state_->figures) {
        if (figure.plan.switched) out.put_all(figure.clock, figure.jammed);
    }
}

void Bodies::load(ByteReader& in) {
    in.get_list(state_->motions);
    in.get_list(state_->angles);
    in.get_list(state_->grips);
    state_->linkage.load(in);
    for (RigidBody& figure : state_->figures) {
        if (figure.plan.switched) in.get_all(figure.clock, figure.jammed);
    }
}

}  // namespace slosh
