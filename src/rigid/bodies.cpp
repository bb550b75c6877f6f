#include "slosh/rigid/bodies.h"

#include "tick_world.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

struct Tuning {
    float bounce_speed = 0.5f;  ///< m/s. Slower knocks do not bounce, so that bodies come to rest.
    float tray_drag = 1.5f;     ///< 1/s, as for the liquid.

    // Resting particles form a lattice that grips a body, so that a thin float would never come up. A share
    // of the load on its top is added to its weight, or taken off, to break that grip.
    float release = 0.12f;
    float full_release_at = 0.2f;  ///< This far from the density of water.
};
constexpr Tuning tuning;

// Box2D's tolerances suit things of about one unit, and it rests a box 0.015 above the floor. So the longest
// move is made about one unit, by a power of two, which converts exactly.
float units_per_metre(float longest_move) {
    float scale = 0.25f;
    while (2 * scale * longest_move <= 1) scale *= 2;
    return scale;
}

/// What never changes about a body. Lengths are in metres, but for the parts.
struct Build {
    BodyPlan plan;
    Parts parts;
    Vec2 core;  ///< Must stay out of the walls.
    Box bounds;
    float radius;
    float mass;
    float inertia;

    Build(BodyPlan from, float scale)
        : plan(std::move(from)),
          parts(reframed(plan.shape, Vec2(0), scale)),
          core(parts.inner_point() / scale),
          bounds(bounds_of(plan.shape.outline)),
          radius(reach_from(Vec2(0), plan.shape.outline)),
          mass(plan.density * static_cast<float>(moments_of(plan.shape.outline).area)),
          inertia(plan.density * static_cast<float>(moments_of(plan.shape.outline).inertia)) {}
};

/// A body's part in the world of this tick.
struct Live {
    b2Body* body = nullptr;
    double angle_at_zero = 0;  ///< Box2D's angles are floats, so it gets no whole turns.
    Box walled;                ///< The walls in here are in the world.
};

}  // namespace

struct Bodies::State {
    explicit State(RigidPlan plan)
        : scale(units_per_metre(plan.longest_move)),
          longest_move(plan.longest_move),
          drag(plan.from_above ? tuning.tray_drag : 0),
          walls(reframed({plan.room, {}, {}}, Vec2(0), scale).fills),
          angles(plan.bodies.size()),
          live(plan.bodies.size()) {
        for (BodyPlan& body : plan.bodies) {
            motions.push_back({{body.start}});
            builds.emplace_back(std::move(body), scale);
        }
    }

    void set_pose(std::size_t i, Vec2 position, double angle) {
        motions[i].pose = {position, direction(angle)};
        angles[i] = angle;
    }

    void drive(std::size_t i, const Drive& by) {
        const double ticks = tick + static_cast<double>(substeps_done) / substeps;
        const double slid = ticks < by.slide_ticks ? ticks / by.slide_ticks : 1;
        set_pose(i, DVec2(builds[i].plan.start) + DVec2(by.slide_by) * slid,
                 by.spin * ticks / ticks_per_second);
        const bool sliding = tick < by.slide_ticks;
        motions[i].velocity =
            sliding ? by.slide_by * (ticks_per_second / static_cast<float>(by.slide_ticks)) : Vec2(0);
        motions[i].spin = static_cast<float>(by.spin);
    }

    void enter(std::size_t i) {
        const BodyPlan& plan = builds[i].plan;
        const double whole_turns = 2 * pi * std::floor(angles[i] / (2 * pi) + 0.5);
        b2BodyDef body;
        body.type = plan.drive ? b2_kinematicBody : b2_dynamicBody;
        body.position = to_box2d(motions[i].pose.position * scale);
        body.angle = static_cast<float>(angles[i] - whole_turns);
        body.linearVelocity = to_box2d(motions[i].velocity * scale);
        body.angularVelocity = motions[i].spin;
        body.linearDamping = body.angularDamping = drag;
        b2FixtureDef material;
        material.friction = plan.friction;
        material.restitution = plan.bounce;
        material.restitutionThreshold = tuning.bounce_speed * scale;
        live[i] = {&world->add(body, builds[i].parts, material), whole_turns, {}};
    }

    void push(std::size_t i, const Load& load) {
        const Build& build = builds[i];
        const float mass = std::max(build.mass, load.least_mass);
        const float inertia = std::max(build.inertia, load.least_inertia);
        const float sinking = std::clamp((build.plan.density - 1) / tuning.full_release_at, -1.0f, 1.0f);
        const Vec2 impulse = load.impulse + gravity * (build.mass * seconds) +
                             down * (tuning.release * sinking * load.pressed_down);
        const Vec2 velocity = motions[i].velocity + impulse / mass;
        const float spin = motions[i].spin + load.angular_impulse / inertia;
        const float kept = share_allowed(i, velocity * seconds, spin * seconds);

        const b2MassData weight{mass, b2Vec2(0, 0), inertia * square(scale)};
        live[i].body->SetMassData(&weight);
        live[i].body->SetLinearVelocity(to_box2d(velocity * (kept * scale)));
        live[i].body->SetAngularVelocity(spin * kept);

        const Box reach = motions[i].pose.to_board(build.bounds).grown(longest_move);
        if (live[i].walled.contains(reach)) return;
        live[i].walled = reach.grown(longest_move / 2);
        world->add_walls({live[i].walled.low * scale, live[i].walled.high * scale});
    }

    // An edge stops nothing that is already behind it, such as a body drawn in a wall or rammed into one.
    void keep_out_of_walls(b2Body& body, Vec2 core) const {
        const Vec2 way = walls.way_out(from_box2d(body.GetWorldPoint(to_box2d(core))));
        if (way == Vec2(0)) return;
        body.SetTransform(body.GetPosition() + to_box2d(way), body.GetAngle());
        body.SetLinearVelocity({0, 0});
    }

    // A knock or a squeeze can move a body further than its speed was allowed to.
    void read_back(std::size_t i) {
        b2Body& body = *live[i].body;
        keep_out_of_walls(body, builds[i].core * scale);
        const Vec2 from = motions[i].pose.position;
        const double turn = live[i].angle_at_zero + body.GetAngle() - angles[i];
        const Vec2 move = from_box2d(body.GetPosition()) / scale - from;
        if (const float kept = share_allowed(i, move, static_cast<float>(turn)); kept < 1) {
            body.SetTransform(to_box2d((from + move * kept) * scale),
                              static_cast<float>(angles[i] + turn * kept - live[i].angle_at_zero));
        }
        set_pose(i, from_box2d(body.GetPosition()) / scale, live[i].angle_at_zero + body.GetAngle());
        motions[i].velocity = from_box2d(body.GetLinearVelocity()) / scale;
        motions[i].spin = body.GetAngularVelocity();
    }

    float share_allowed(std::size_t i, Vec2 move, float turn) const {
        const float travel = glm::length(move) + std::abs(turn) * builds[i].radius;
        return travel > longest_move ? longest_move / travel : 1;
    }

    float scale;
    float longest_move;
    float drag;
    WallEdges walls;
    std::vector<Build> builds;

    // The state.
    std::vector<Motion> motions;
    std::vector<double> angles;
    std::vector<Grip> grips;

    // For use within a tick.
    std::optional<TickWorld> world;  ///< Only where some body is free.
    std::vector<Live> live;
    int tick = 0;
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

void Bodies::begin_tick(int tick, int substeps, Vec2 gravity) {
    State& state = *state_;
    state.tick = tick;
    state.substeps = substeps;
    state.substeps_done = 0;
    state.seconds = 1 / static_cast<float>(ticks_per_second * substeps);
    state.gravity = gravity;
    state.down = glm::length(gravity) > 0 ? gravity / glm::length(gravity) : Vec2(0);
    if (std::any_of(state.builds.begin(), state.builds.end(),
                    [](const Build& build) { return !build.plan.drive; })) {
        state.world.emplace(state.walls, state.grips, state.seconds);
    }
    for (std::size_t i = 0; i < state.builds.size(); ++i) {
        if (const std::optional<Drive>& drive = state.builds[i].plan.drive) state.drive(i, *drive);
        if (state.world) state.enter(i);
    }
}

void Bodies::step(std::span<const Load> loads) {
    State& state = *state_;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        if (!state.builds[i].plan.drive) state.push(i, loads[i]);
    }
    if (state.world) state.world->step();
    ++state.substeps_done;
    for (std::size_t i = 0; i < loads.size(); ++i) {
        if (const std::optional<Drive>& drive = state.builds[i].plan.drive) {
            state.drive(i, *drive);
        } else {
            state.read_back(i);
        }
    }
}

void Bodies::end_tick() {
    if (state_->world) state_->grips = state_->world->grips();
    state_->world.reset();
}

std::span<const Motion> Bodies::motions() const {
    return state_->motions;
}

double Bodies::angle(std::size_t body) const {
    return state_->angles[body];
}

void Bodies::save(ByteWriter& out) const {
    out.put_list(state_->motions);
    out.put_list(state_->angles);
    out.put_list(state_->grips);
}

void Bodies::load(ByteReader& in) {
    in.get_list(state_->motions);
    in.get_list(state_->angles);
    in.get_list(state_->grips);
}

}  // namespace slosh
