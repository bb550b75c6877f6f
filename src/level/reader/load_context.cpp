#include "level/reader/load_context.h"

#include "slosh/base/text.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <map>

namespace slosh::level {

LoadContext::LoadContext(JsonCursor root_value, Level settings)
    : root(std::move(root_value)),
      level(std::move(settings)),
      shapes(level.spacing),
      body_ids_(read_ids(root.items_at("bodies", limits::bodies))),
      signal_ids_(read_ids(root.items_at("signals", limits::signals))) {}

geometry::Outline LoadContext::read_area(const JsonCursor& object, const Names& other_keys) {
    geometry::Outline outline = shapes.clip_to_board(shapes.read(object, other_keys), object, level.board());
    check_on_grid(outline, level, object);
    return outline;
}

geometry::Outline LoadContext::read_nonempty_area(const JsonCursor& object, const Names& other_keys,
                                                  std::string_view what) {
    geometry::Outline outline = read_area(object, other_keys);
    if (outline.empty()) object.report(ErrorCode::contradiction, "this {} lies outside the board", what);
    return outline;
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

std::string read_label(const JsonCursor& value) {
    std::string text(trimmed(value.text()));
    if (text.empty()) value.fail(ErrorCode::empty, "it must not be empty");
    if (text.size() > limits::text_bytes)
        value.fail(ErrorCode::over_limit, "longer than the limit of {} bytes", limits::text_bytes);
    return text;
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
    constexpr std::array<physics::Dye, 7> dyes{
        {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.5f, 0.5f, 0}, {0, 0.5f, 0.5f}, {0.5f, 0, 0.5f}}};
    return dyes.at(value.choice({"clear", "red", "yellow", "blue", "orange", "green", "purple"}));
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
    if (!object.find("dye")) reject_keys(object, {"tolerance"}, R"("dye")");
    read_optional(object, "tolerance", filter.tolerance, 0.01, 1);
    return filter;
}

bool has_liquid_errors(const JsonCursor& cursor) {
    return cursor.has_problem_in(
        {"pool", "tap", "liquid", "reaction", "painter", "heater", "cooler", "group", "copies"});
}

void reject_keys(const JsonCursor& object, const Names& keys, std::string_view belongs_with) {
    for (const std::string_view key : keys) {
        if (const std::optional<JsonCursor> value = object.find(key))
            value->report(ErrorCode::contradiction, "this goes only with {}", belongs_with);
    }
}

}  // namespace slosh::level
