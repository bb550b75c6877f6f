#include "level/reader/load_context.h"

#include "slosh/base/text.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <map>

namespace slosh::level {
namespace {

Range range_of(const KeyDef& def, const Level& level) {
    return def.range_in != nullptr ? def.range_in(level) : def.range;
}

}  // namespace

LoadContext::LoadContext(JsonCursor root_value, Level settings)
    : root(std::move(root_value)),
      level(std::move(settings)),
      shapes(level.spacing),
      body_ids_(read_ids(root.items_at("bodies"))),
      signal_ids_(read_ids(root.items_at("signals"))),
      goal_ids_(read_ids(root.items_at("goals"))) {}

geometry::Outline LoadContext::read_area(const JsonCursor& object) {
    geometry::Outline outline = shapes.clip_to_board(shapes.read(object), object, level.board());
    check_on_grid(outline, level, object);
    return outline;
}

geometry::Outline LoadContext::read_nonempty_area(const JsonCursor& object) {
    geometry::Outline outline = read_area(object);
    if (outline.empty())
        object.report(ErrorCode::contradiction, "this {} lies outside the board", object.def().name);
    return outline;
}

double LoadContext::read_number(const JsonCursor& value) const {
    const Range range = range_of(value.def(), level);
    return value.number(range.min, range.max, value.def().unit);
}

Vec2 LoadContext::read_vector(const JsonCursor& value) const {
    const Vec2 vector = read_point(value);
    const Range range = range_of(value.def(), level);
    if (const double size = glm::length(vector); size < range.min || size > range.max)
        value.fail(ErrorCode::out_of_range, "its size must be from {:g} to {:g} {}", range.min, range.max,
                   value.def().unit);
    return vector;
}

Vec2 LoadContext::read_position(const JsonCursor& value) const {
    const Vec2 point = read_point(value);
    if (!level.board().contains(point)) value.fail(ErrorCode::out_of_range, "it lies outside the board");
    return point;
}

Vec2 LoadContext::read_position_near(const JsonCursor& value) const {
    const Vec2 point = read_point(value);
    if (!level.board().expanded(std::max(level.size.x, level.size.y)).contains(point))
        value.fail(ErrorCode::out_of_range, "it is further from the board than the board is long");
    return point;
}

void LoadContext::count_edge_length(const geometry::Drawing& solid, const JsonCursor& source) {
    geometry::for_each_edge(solid.fills,
                            [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to); });
    for (const geometry::Stroke& stroke : solid.strokes) {
        stroke.for_each_segment(
            [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to) + pi * stroke.radius; });
    }
    if (solid_length_ > limits::solid_length * level.spacing) {
        source.fail(ErrorCode::over_limit,
                    "the edges of walls and bodies are longer than the limit of {:g} m",
                    limits::solid_length * level.spacing);
    }
}

std::size_t LoadContext::body_named(const JsonCursor& value) const {
    return value.id_among({body_ids_.begin(), body_ids_.end()}, "body");
}

std::size_t LoadContext::signal_named(const JsonCursor& value) const {
    return value.id_among({signal_ids_.begin(), signal_ids_.end()}, "signal");
}

std::size_t LoadContext::goal_named(const JsonCursor& value) const {
    return value.id_among({goal_ids_.begin(), goal_ids_.end()}, "goal");
}

SignalRef LoadContext::read_signal_ref(const JsonCursor& object) const {
    SignalRef signal_ref;
    object.if_present("when", [&](const JsonCursor& when) { signal_ref = signal_named(when); });
    return signal_ref;
}

physics::ParticleMaterial LoadContext::read_material(const JsonCursor& object) {
    physics::MaterialId liquid = physics::materials::water;
    physics::Dye dye(0);
    object.if_present("liquid", [&](const JsonCursor& value) { liquid = read_liquid(value, level); });
    object.if_present("dye", [&](const JsonCursor& value) { dye = read_level_dye(value); });
    return physics::ParticleMaterial::of(liquid, dye);
}

physics::Dye LoadContext::read_level_dye(const JsonCursor& value) {
    if (level.flood)
        value.fail(ErrorCode::contradiction, R"(ink takes no dye; give it a "colour" in "liquids")");
    const physics::Dye dye = read_dye(value);
    level.dyed = level.dyed || dye != physics::Dye(0);
    return dye;
}

void read_optional(const JsonCursor& object, std::string_view key, bool& field) {
    object.if_present(key, [&](const JsonCursor& value) { field = value.flag(); });
}

double read_fraction(const JsonCursor& value) {
    if (value.number() > 1 && value.number() <= 100)
        value.fail(ErrorCode::out_of_range, "a share is from 0 to 1; for {:g}% write {:g}", value.number(),
                   value.number() / 100);
    return value.number(0, 1);
}

std::string read_label(const JsonCursor& value) {
    std::string text(trimmed(value.text()));
    if (text.empty()) value.fail(ErrorCode::empty, "it must not be empty");
    if (text.size() > limits::text_bytes)
        value.fail(ErrorCode::over_limit, "longer than the limit of {} bytes", limits::text_bytes);
    return text;
}

std::uint32_t read_colour(const JsonCursor& value) {
    const std::string text = value.text();
    const std::optional<std::uint32_t> colour = parse_colour(text);
    if (!colour)
        value.fail(ErrorCode::wrong_type, R"(expected a colour such as "#e0457b", found {})",
                   in_quotes(text));
    return *colour;
}

std::vector<std::string> read_ids(std::span<const JsonCursor> objects) {
    std::map<std::string, int> lines;
    std::vector<std::string> ids;
    for (const JsonCursor& object : objects) {
        std::string& id = ids.emplace_back();
        object.attempt([&] {
            const JsonCursor value = object.at("id");
            id = read_label(value);
            if (const auto [first, inserted] = lines.emplace(id, value.line()); !inserted)
                value.fail(ErrorCode::repeated_id, "{} is already used on line {}", in_quotes(id),
                           first->second);
        });
    }
    return ids;
}

physics::MaterialId read_liquid(const JsonCursor& value, const Level& level) {
    Names ids;
    for (const LiquidDef& liquid_def : level.liquids) ids.emplace_back(liquid_def.id);
    return static_cast<physics::MaterialId>(value.choice(ids));
}

physics::Dye read_dye(const JsonCursor& value) {
    if (value.is_list()) {
        const std::vector<JsonCursor> parts = value.tuple(3, "[red, yellow, blue]");
        const physics::Dye dye(parts[0].number(0, 100), parts[1].number(0, 100), parts[2].number(0, 100));
        return dye / std::max(dye.x + dye.y + dye.z, 1.0f);
    }
    constexpr std::array<physics::Dye, dye_names.size()> dyes{
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.5f, 0.5f, 0}, {0, 0.5f, 0.5f}, {0.5f, 0, 0.5f}, {0, 0, 0}}};
    return dyes.at(value.choice({dye_names.begin(), dye_names.end()}));
}

physics::ParticleFilter read_filter(const JsonCursor& object, const Level& level,
                                    physics::MaterialSet default_materials) {
    physics::ParticleFilter filter{default_materials};
    object.if_present("liquid", [&](const JsonCursor& liquid) {
        filter.material_set = physics::material_bit(read_liquid(liquid, level));
    });
    object.if_present("dye", [&](const JsonCursor& dye) {
        filter.dye = read_dye(dye);
        if (!level.dyed && *filter.dye != physics::Dye(0) && !has_liquid_errors(dye))
            dye.fail(ErrorCode::contradiction, "no pool, tap or painter has any dye");
    });
    read_optional(object, "tolerance", filter.tolerance);
    return filter;
}

bool has_liquid_errors(const JsonCursor& cursor) {
    Names words{"pool", "tap", "liquid", "reaction", "group", "copies"};
    for (const ZoneDef& zone : zone_defs()) {
        if (zone.agent || zone.change_liquid != nullptr) words.push_back(zone.name);
    }
    return cursor.has_problem_in(words);
}

void reject_keys(const JsonCursor& object, const Names& keys, std::string_view belongs_with) {
    for (const std::string_view key : keys) {
        if (const std::optional<JsonCursor> value = object.find(key))
            value->report(ErrorCode::contradiction, "this goes only with {}", belongs_with);
    }
}

}  // namespace slosh::level
