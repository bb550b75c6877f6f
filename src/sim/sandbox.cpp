#include "slosh/sim/sandbox.h"

#include "sim/sandbox_bodies.h"
#include "slosh/base/translation.h"

#include <algorithm>
#include <numeric>

namespace slosh::sim {
namespace {

constexpr float rope_length = 1.1f;
constexpr Vec2 button_offset{0.55f, 0.25f};  // From its tap.
constexpr float tap_height = 0.4f;
constexpr float button_radius = 0.26f;

// Returns the body at the nearest place to `at` that is clear of the walls, if there is one close by.
std::optional<level::Body> place_near(level::Body body, Vec2 at, const geometry::Outline& open_area) {
    constexpr int rings = 12;
    constexpr float ring_gap = 0.1f;  // In metres.
    constexpr int directions = 12;
    const geometry::Shape centred = level::local_shape_of(body);
    const Vec2 pin = body.joint ? body.joint->anchor - level::centre_of(body) : Vec2(0);
    for (int ring = 1; ring <= rings; ++ring) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 away = perp(Vec2(direction(2 * pi * i / directions)));
            body.shape =
                geometry::transformed(centred, -(at + ring_gap * static_cast<float>(ring) * away), 1);
            if (body.joint) body.joint->anchor = level::centre_of(body) + pin;
            if (geometry::subtract(body.shape.outline, open_area).empty()) return body;
        }
    }
    return std::nullopt;
}

geometry::Outline outline_of(const geometry::Stroke& stroke) {
    return geometry::make_shape({{}, {stroke}}, sandbox_tolerance).outline;
}

}  // namespace

Sandbox::Sandbox(Vec2 size, const physics::LiquidOptions& options)
    : options_(options),
      contents_{size},
      simulation_(std::make_unique<Simulation>(level_of(contents_), options)) {}

level::Level Sandbox::level_of(const Contents& contents) {
    level::Level level;
    level.name = "Sandbox";
    level.size = contents.size;
    level.max_tilt = 180;
    level.air = contents.has_air ? physics::AirMode::open_room : physics::AirMode::none;
    level.walls = geometry::make_shape({{}, contents.walls}, sandbox_tolerance);
    level.wall_groups = {{{level::SolidMaterial::wood, {}}, {{}, contents.walls}}};
    level.open_area = level.body_open_area =
        geometry::subtract({geometry::corners_of(level.board())}, level.walls.outline);
    level.sand = contents.sand;
    level.dig_radius = eraser_radius;
    for (const auto& [preset, body, hook] : contents.things) {
        const Vec2 top{level::centre_of(body).x, geometry::bounds_of(body.shape.outline).high.y};
        if (hook)
            level.ropes.push_back(
                {{std::nullopt, *hook}, {level.bodies.size(), top}, {}, glm::distance(*hook, top), true});
        for (level::Decor& marking : markings_of(preset, body, level.bodies.size()))
            level.decor.push_back(std::move(marking));
        level.bodies.push_back(body);
    }
    for (const Vec2 at : contents.taps) {
        level.taps.push_back({at,
                              {0, -level::Tap::default_speed * level.spacing},
                              5,
                              max_particles / 3,
                              {},
                              level.signals.size()});
        level::Signal& button = level.signals.emplace_back();
        button.id = std::to_string(level.signals.size());
        button.kind = level::Signal::Kind::button;
        const Vec2 centre = glm::min(at + button_offset * Vec2(at.x < level.size.x - 1 ? 1 : -1, 1),
                                     level.size - button_radius);
        button.outline = geometry::disc(centre, button_radius, sandbox_tolerance);
    }
    level.liquids = level::liquids_from(level::builtin_liquids());
    level.materials = physics::material_bit(level.liquid_count()) - 1;
    level.reactions = level::reactions_among(level.liquids, level::builtin_reactions());
    std::erase_if(level.reactions, [](const physics::Reaction& reaction) {
        return reaction.second == physics::materials::heat || reaction.second == physics::materials::cold;
    });
    level.materials = level::reachable_materials(level.materials, level.reactions);
    return level;
}

Sandbox::Contents Sandbox::present_contents() const {
    Contents contents = contents_;
    if (const geometry::Terrain* const sand = simulation_->sand())
        contents.sand = geometry::unite(sand->pieces_near(sand->bounds()));
    for (std::size_t i = 0; i < simulation_->level().ropes.size(); ++i) {
        if (simulation_->machines().state().ropes[i].is_removed())
            contents.things[*simulation_->level().ropes[i].to.body].hook.reset();
    }
    return contents;
}

void Sandbox::start_with(Contents contents) {
    simulation_ = std::make_unique<Simulation>(level_of(contents), options_);
    contents_ = std::move(contents);
    ++revision_;
}

void Sandbox::begin_undo_step() {
    if (undo_steps_.size() == max_undo_steps) undo_steps_.pop_front();
    undo_steps_.push_back({contents_, simulation_->snapshot()});
}

void Sandbox::undo() {
    if (undo_steps_.empty()) return;
    start_with(std::move(undo_steps_.back().contents));
    simulation_->restore(undo_steps_.back().snapshot);
    undo_steps_.pop_back();
}

void Sandbox::clear(Vec2 size) {
    const physics::Liquid& liquid = simulation_->liquid();
    // One undo must bring everything back, however often the board was cleared.
    if (has_drawings() || !contents_.things.empty() || !contents_.taps.empty() || liquid.count() > 0 ||
        !liquid.stones().empty())
        begin_undo_step();
    start_with({size, contents_.has_air});
}

void Sandbox::set_air(bool has_air) {
    Contents contents = present_contents();
    contents.has_air = has_air;
    begin_undo_step();
    rebuild(std::move(contents), all_bodies(), simulation_->liquid().stones());
}

void Sandbox::rebuild(Contents contents, std::span<const std::size_t> kept_bodies,
                      std::span<const Vec2> stones) {
    auto next = std::make_unique<Simulation>(level_of(contents), options_);
    next->inherit(*simulation_, kept_bodies, stones);
    simulation_ = std::move(next);
    contents_ = std::move(contents);
    ++revision_;
}

std::vector<std::size_t> Sandbox::all_bodies() const {
    std::vector<std::size_t> indices(contents_.things.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

geometry::Outline Sandbox::outline_of_body(std::size_t index) const {
    return geometry::transformed(level::local_shape_of(contents_.things[index].body).outline,
                                 simulation_->bodies().body_states()[index].pose);
}

bool Sandbox::is_full() const {
    return simulation_->liquid().count() + std::ssize(simulation_->liquid().stones()) >= max_particles;
}

std::vector<Error> Sandbox::tick(level::TickInput input) {
    std::vector<Error> refusals;
    for (const level::TickCommand& command : input.commands) {
        try {
            if (const auto* wall = std::get_if<level::AddWall>(&command)) add_wall(wall->line);
            if (const auto* sand = std::get_if<level::AddSand>(&command)) add_sand(sand->stroke);
            if (const auto* tap = std::get_if<level::AddTap>(&command)) add_tap(tap->at);
            if (const auto* body = std::get_if<level::AddBody>(&command)) add_body(body->preset, body->at);
            if (const auto* eraser = std::get_if<level::EraseSolids>(&command)) erase(eraser->stroke);
        } catch (const Error& error) {
            refusals.push_back(error);
        }
    }
    std::erase_if(input.commands, [&](const level::TickCommand& command) {
        return (std::holds_alternative<level::PourLiquid>(command) ||
                std::holds_alternative<level::Press>(command)) &&
               is_full();
    });
    for (std::size_t i = 0; i < contents_.taps.size() && is_full(); ++i)
        input.commands.emplace_back(level::Press{simulation_->level().signals[i].id, false});
    simulation_->tick(input);
    return refusals;
}

void Sandbox::add_wall(std::span<const Vec2> line) {
    if (contents_.walls.size() >= max_walls)
        throw Error(ErrorCode::over_limit, "{}",
                    tr_plural("There can be {} wall. Erase one first.",
                              "There can be {} walls. Erase one first.", max_walls));
    // The wall's points are close together, so that a part of it can be erased.
    geometry::Stroke wall{{}, wall_radius};
    for (const Vec2 point : line) {
        const Vec2 clamped = glm::clamp(point, Vec2(-wall_radius), contents_.size + wall_radius);
        if (wall.points.empty()) wall.points.push_back(clamped);
        while (glm::distance(clamped, wall.points.back()) > wall_radius)
            wall.points.push_back(wall.points.back() +
                                  clamp_length(clamped - wall.points.back(), 2 * wall_radius));
    }
    const Aabb board = simulation_->level().board();
    if (std::none_of(wall.points.begin(), wall.points.end(),
                     [&](Vec2 point) { return board.contains(point); }))
        return;

    Contents contents = present_contents();
    const std::vector<Thing> things = std::exchange(contents.things, {});
    contents.walls.push_back(wall);
    float length = 0;
    for (const geometry::Stroke& each : contents.walls) length += each.length();
    if (length > max_wall_length)
        throw Error(ErrorCode::over_limit, "{}", tr("There is too much wall in the tank. Erase some first."));

    // A body that the wall passes through would be stuck on it, so it is put beside the wall.
    const geometry::Outline outline = outline_of(wall);
    std::vector<std::size_t> kept;
    std::vector<Thing> moved;
    for (const std::size_t i : all_bodies()) {
        if (geometry::moments_of(geometry::intersect(outline, outline_of_body(i))).area <=
            square(1.5 * wall_radius)) {
            kept.push_back(i);
            contents.things.push_back(things[i]);
            continue;
        }
        const std::optional<level::Body> body = place_near(
            things[i].body, simulation_->bodies().body_states()[i].pose.position,
            geometry::subtract(geometry::subtract(simulation_->level().open_area, contents.sand), outline));
        if (!body)
            throw Error(ErrorCode::crossing, "{}",
                        tr("That wall would leave no room for what lies under it."));
        moved.push_back({things[i].preset, *body});
    }
    contents.things.insert(contents.things.end(), moved.begin(), moved.end());
    begin_undo_step();
    rebuild(std::move(contents), kept, simulation_->liquid().stones());
}

void Sandbox::add_sand(const geometry::Stroke& stroke) {
    const level::Level& level = simulation_->level();
    const geometry::Drawing heap = geometry::cropped({{}, {stroke}}, level.board());
    if (heap.strokes.empty()) return;
    Contents contents = present_contents();
    contents.sand =
        geometry::intersect(geometry::make_shape({contents.sand, heap.strokes}, sandbox_tolerance).outline,
                            {geometry::corners_of(level.board().expanded(8 * level.spacing))});
    for (const std::size_t i : all_bodies())
        contents.sand = level::with_room_for(outline_of_body(i), contents.sand, level.spacing);
    begin_undo_step();
    rebuild(std::move(contents), all_bodies(), simulation_->liquid().stones());
}

void Sandbox::add_tap(Vec2 at) {
    if (!simulation_->level().board().contains(at)) return;
    if (contents_.taps.size() == max_taps)
        throw Error(ErrorCode::over_limit, "{}",
                    tr_plural("There can be {} tap. Erase one first.",
                              "There can be {} taps. Erase one first.", max_taps));
    if (!simulation_->liquid().has_room_at(at))
        throw Error(ErrorCode::crossing, "{}", tr("There is no room there for a tap."));
    Contents contents = present_contents();
    contents.taps.emplace_back(at.x, std::min(at.y, contents.size.y - tap_height));
    begin_undo_step();
    rebuild(std::move(contents), all_bodies(), simulation_->liquid().stones());
}

void Sandbox::add_body(level::AddBody::Preset preset, Vec2 at) {
    const level::Level& level = simulation_->level();
    if (!level.board().contains(at)) return;
    if (contents_.things.size() == max_bodies)
        throw Error(ErrorCode::over_limit, "{}",
                    tr_plural("There can be {} thing. Erase one first.",
                              "There can be {} things. Erase one first.", max_bodies));
    const level::Body body = sandbox_body(preset, at);
    if (!geometry::subtract(body.shape.outline, level.open_area).empty())
        throw Error(ErrorCode::crossing, "{}", tr("There is no room there: it would be in a wall."));
    Contents contents = present_contents();
    contents.things.push_back({preset, body});
    if (preset == level::AddBody::Preset::hanging_crate)
        contents.things.back().hook = {at.x, std::min(at.y + rope_length, level.size.y)};
    contents.sand = level::with_room_for(body.shape.outline, contents.sand, level.spacing);
    begin_undo_step();
    rebuild(std::move(contents), all_bodies(), simulation_->liquid().stones());
}

void Sandbox::erase(const geometry::Stroke& eraser) {
    const geometry::Region rubbed(outline_of(eraser));
    const geometry::Outline centre_line = outline_of({eraser.points, wall_radius});
    std::vector<geometry::Stroke> walls;
    bool erased_wall = false;
    for (const geometry::Stroke& wall : contents_.walls) {
        bool is_cut = true;
        for (const Vec2 point : wall.points) {
            const bool was_cut = std::exchange(is_cut, rubbed.contains(point));
            if (was_cut && !is_cut) walls.push_back({{}, wall_radius});
            if (!is_cut) walls.back().points.push_back(point);
            erased_wall = erased_wall || is_cut;
        }
    }
    std::vector<std::size_t> kept = all_bodies();
    std::erase_if(
        kept, [&](std::size_t i) { return !geometry::intersect(centre_line, outline_of_body(i)).empty(); });
    std::vector<Vec2> taps = contents_.taps;
    const bool erased_tap = std::erase_if(taps, [&](Vec2 tap) { return rubbed.contains(tap); }) > 0;
    std::vector<Vec2> stones(simulation_->liquid().stones().begin(), simulation_->liquid().stones().end());
    const bool erased_stone = std::erase_if(stones, [&](Vec2 stone) { return rubbed.contains(stone); }) > 0;
    if (!erased_stone && !erased_wall && !erased_tap && kept.size() == contents_.things.size()) return;
    Contents contents = present_contents();
    const std::vector<Thing> things = std::exchange(contents.things, {});
    for (const std::size_t i : kept) contents.things.push_back(things[i]);
    contents.walls = std::move(walls);
    contents.taps = std::move(taps);
    rebuild(std::move(contents), kept, stones);
}

}  // namespace slosh::sim
