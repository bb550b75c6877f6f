#include "slosh/game/sandbox.h"

#include "slosh/core/error.h"

#include <algorithm>
#include <numeric>

namespace slosh {
namespace {

constexpr float fineness = 0.002f;   // In metres.
constexpr int stream_width = 9;      // In particles.
constexpr float stream_gap = 1.05f;  // The spacings between rows. Each tick emits one row.

Body body_for(Sandbox::Thing thing, Vec2 at) {
    Body body;
    Drawing drawing;
    if (thing == Sandbox::Thing::crate) {
        drawing.fills = {corners_of({at - Vec2(0.34f, 0.24f), at + Vec2(0.34f, 0.24f)})};
    } else {
        drawing.strokes = {{{at}, thing == Sandbox::Thing::cork ? 0.2f : 0.25f}};
    }
    body.shape = shape_of(drawing, fineness);
    body.density = thing == Sandbox::Thing::rock ? 2.6f : 0.45f;
    return body;
}

}  // namespace

Sandbox::Sandbox(Vec2 size, const LiquidOptions& options)
    : size_(size), options_(options), simulation_(std::make_unique<Simulation>(level_of({}), options)) {}

Level Sandbox::level_of(const Plan& plan) const {
    Level level;
    level.name = "Sandbox";
    level.size = size_;
    level.walls = shape_of({{}, plan.walls}, fineness);
    level.room = level.body_room = subtract({corners_of(level.board())}, level.walls.outline);
    level.bodies = plan.bodies;
    level.kinds = only(level.kind_count()) - 1;
    level.recipes = usual_recipes();
    std::erase_if(level.recipes, [](const Recipe& recipe) {
        return recipe.second == kind::heat || recipe.second == kind::cold;
    });
    level.kinds = all_made_from(level.kinds, level.recipes);
    return level;
}

void Sandbox::rebuild(Plan plan, std::span<const std::size_t> kept_bodies, std::span<const Vec2> stones) {
    auto next = std::make_unique<Simulation>(level_of(plan), options_);
    next->inherit(*simulation_, kept_bodies, stones);
    simulation_ = std::move(next);
    plan_ = std::move(plan);
    ++edition_;
}

std::vector<std::size_t> Sandbox::all_bodies() const {
    std::vector<std::size_t> indices(plan_.bodies.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Outline Sandbox::outline_of_body(std::size_t index) const {
    return placed(own_shape_of(plan_.bodies[index]).outline, simulation_->bodies().motions()[index].pose);
}

bool Sandbox::is_full() const {
    return simulation_->liquid().count() + std::ssize(simulation_->liquid().stones()) >= most_particles;
}

void Sandbox::pour(Kind kind, Vec2 at) {
    const Level& level = simulation_->level();
    if (is_full() || !level.board().contains(at)) return;
    const float speed = stream_gap * level.spacing * ticks_per_second;
    meddling_.spurt = {at,
                       down_ * (level.liquids[kind].material.gas ? -speed : speed),
                       level.spacing / 2,
                       stream_width,
                       Stuff::of(kind),
                       stream_gap / 2};
}

void Sandbox::soak(Vec2 at) {
    if (simulation_->level().board().grown(eraser_radius).contains(at))
        meddling_.sponge.emplace(disc(at, eraser_radius, 5 * fineness));
}

Events Sandbox::tick(Tilt tilt) {
    down_ = glm::normalize(gravity_at(simulation_->level(), tilt));
    return simulation_->tick(tilt, std::exchange(meddling_, {}));
}

void Sandbox::add_wall(std::span<const Vec2> line) {
    constexpr std::size_t most_points = 400;
    if (plan_.walls.size() >= most_walls)
        throw Error(Fault::over_limit, "There can be {} walls. Erase one first.", most_walls);
    // The wall's points are close together, so that a part of it can be erased.
    Stroke wall{{}, wall_radius};
    for (const Vec2 point : line) {
        const Vec2 within = glm::clamp(point, Vec2(-wall_radius), size_ + wall_radius);
        if (wall.points.empty()) wall.points.push_back(within);
        while (glm::distance(within, wall.points.back()) > wall_radius && wall.points.size() < most_points)
            wall.points.push_back(wall.points.back() + at_most(within - wall.points.back(), 2 * wall_radius));
    }
    const Box board = simulation_->level().board();
    if (std::none_of(wall.points.begin(), wall.points.end(),
                     [&](Vec2 point) { return board.contains(point); }))
        return;

    // A body that the wall passes through is removed, because it would be stuck on the wall.
    const Outline outline = shape_of({{}, {wall}}, fineness).outline;
    Plan plan{plan_.walls, {}};
    plan.walls.push_back(std::move(wall));
    std::vector<std::size_t> kept = all_bodies();
    std::erase_if(kept, [&](std::size_t i) {
        return moments_of(intersect(outline, outline_of_body(i))).area > square(1.5 * wall_radius);
    });
    for (const std::size_t i : kept) plan.bodies.push_back(plan_.bodies[i]);
    rebuild(std::move(plan), kept, simulation_->liquid().stones());
}

void Sandbox::add_body(Thing thing, Vec2 at) {
    if (!simulation_->level().board().contains(at)) return;
    if (plan_.bodies.size() == most_bodies)
        throw Error(Fault::over_limit, "There can be {} bodies. Erase one first.", most_bodies);
    const Body body = body_for(thing, at);
    if (!subtract(body.shape.outline, simulation_->level().room).empty())
        throw Error(Fault::crossing, "There is no room there: it would be in a wall.");
    Plan plan = plan_;
    plan.bodies.push_back(body);
    rebuild(std::move(plan), all_bodies(), simulation_->liquid().stones());
}

void Sandbox::erase(Vec2 at) {
    if (!simulation_->level().board().grown(eraser_radius).contains(at)) return;
    Plan plan;
    bool rubbed = false;
    for (const Stroke& wall : plan_.walls) {
        bool is_cut = true;
        for (const Vec2 point : wall.points) {
            const bool was_cut = std::exchange(is_cut, glm::distance(point, at) < eraser_radius);
            if (was_cut && !is_cut) plan.walls.push_back({{}, wall_radius});
            if (!is_cut) plan.walls.back().points.push_back(point);
            rubbed = rubbed || is_cut;
        }
    }
    std::vector<std::size_t> kept = all_bodies();
    std::erase_if(kept, [&](std::size_t i) { return Region(unite(outline_of_body(i))).contains(at); });
    for (const std::size_t i : kept) plan.bodies.push_back(plan_.bodies[i]);
    std::vector<Vec2> stones(simulation_->liquid().stones().begin(), simulation_->liquid().stones().end());
    const bool chipped =
        std::erase_if(stones, [&](Vec2 stone) { return glm::distance(stone, at) < eraser_radius; }) > 0;
    if (chipped || rubbed || kept.size() < plan_.bodies.size()) rebuild(std::move(plan), kept, stones);
}

}  // namespace slosh
