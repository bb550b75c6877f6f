#include "reading.h"

#include "slosh/core/text.h"
#include "slosh/core/trig.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <map>

namespace slosh {

Reading::Reading(Value root_value, Level settings)
    : root(std::move(root_value)),
      level(std::move(settings)),
      shapes(level.spacing),
      body_ids_(read_ids(root.items_at("bodies", limits::bodies))),
      signal_ids_(read_ids(root.items_at("signals", limits::signals))) {}

Outline Reading::area(const Value& object, const Names& other_keys) {
    Outline outline = shapes.on_board(shapes.read(object, other_keys), object, level.board());
    check_on_grid(outline, level, object);
    return outline;
}

Outline Reading::area_on_board(const Value& object, const Names& other_keys, std::string_view what) {
    Outline outline = area(object, other_keys);
    if (outline.empty()) object.report(Fault::contradiction, "this {} lies outside the board", what);
    return outline;
}

void Reading::count_length(const Drawing& solid, const Value& source) {
    for_each_edge(solid.fills, [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to); });
    for (const Stroke& stroke : solid.strokes) {
        stroke.for_each_segment(
            [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to) + pi * stroke.radius; });
    }
    if (solid_length_ > limits::solid_length * level.spacing) {
        source.fail(Fault::over_limit, "the edges of walls and bodies are longer than the limit of {:g} m",
                    limits::solid_length * level.spacing);
    }
}

std::size_t Reading::body_named(const Value& value) const {
    return value.id_among({body_ids_.begin(), body_ids_.end()}, "body");
}

std::size_t Reading::signal_named(const Value& value) const {
    return value.id_among({signal_ids_.begin(), signal_ids_.end()}, "signal");
}

Wire Reading::wire_of(const Value& object) const {
    Wire wire;
    object.with("when", [&](const Value& when) { wire = signal_named(when); });
    return wire;
}

Stuff Reading::stuff_of(const Value& object) {
    Kind liquid = kind::water;
    Dye dye(0);
    object.with("liquid", [&](const Value& value) { liquid = read_liquid(value, level); });
    object.with("dye", [&](const Value& value) { dye = dye_of(value); });
    return Stuff::of(liquid, dye);
}

Dye Reading::dye_of(const Value& value) {
    if (level.flood) value.fail(Fault::contradiction, R"(ink takes no dye; give it a "colour" in "liquids")");
    const Dye dye = read_dye(value);
    level.dyed = level.dyed || dye != Dye(0);
    return dye;
}

void read_optional(const Value& object, std::string_view key, bool& field) {
    object.with(key, [&](const Value& value) { field = value.flag(); });
}

std::string read_label(const Value& value) {
    std::string text(trimmed(value.text()));
    if (text.empty()) value.fail(Fault::empty, "it must not be empty");
    if (text.size() > limits::text_bytes)
        value.fail(Fault::over_limit, "longer than the limit of {} bytes", limits::text_bytes);
    return text;
}

std::vector<std::string> read_ids(std::span<const Value> objects) {
    std::map<std::string, int> lines;
    std::vector<std::string> ids;
    for (const Value& object : objects) {
        std::string& id = ids.emplace_back();
        object.attempt([&] {
            const Value value = object.at("id");
            id = read_label(value);
            if (const auto [first, fresh] = lines.emplace(id, value.line()); !fresh)
                value.fail(Fault::repeated_id, "{} is already used on line {}", in_quotes(id), first->second);
        });
    }
    return ids;
}

Kind read_liquid(const Value& value, const Level& level) {
    Names ids;
    for (const Species& species : level.liquids) ids.emplace_back(species.id);
    return static_cast<Kind>(value.choice(ids));
}

Dye read_dye(const Value& value) {
    if (value.is_list()) {
        const std::vector<Value> parts = value.tuple(3, "[red, yellow, blue]");
        const Dye dye(parts[0].number(0, 100), parts[1].number(0, 100), parts[2].number(0, 100));
        return dye / std::max(dye.x + dye.y + dye.z, 1.0f);
    }
    constexpr std::array<Dye, 7> dyes{
        {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.5f, 0.5f, 0}, {0, 0.5f, 0.5f}, {0.5f, 0, 0.5f}}};
    return dyes.at(value.choice({"clear", "red", "yellow", "blue", "orange", "green", "purple"}));
}

Sieve read_sieve(const Value& object, const Level& level, Kinds unless_named) {
    Sieve sieve{unless_named};
    object.with("liquid", [&](const Value& liquid) { sieve.kinds = only(read_liquid(liquid, level)); });
    object.with("dye", [&](const Value& dye) {
        sieve.dye = read_dye(dye);
        if (!level.dyed && *sieve.dye != Dye(0) && !doubts_liquids(dye))
            dye.fail(Fault::contradiction, "no pool, tap or painter has any dye");
    });
    if (!object.find("dye")) refuse(object, {"tolerance"}, R"("dye")");
    read_optional(object, "tolerance", sieve.tolerance, 0.01, 1);
    return sieve;
}

bool doubts_liquids(const Value& any) {
    return any.has_problem_in(
        {"pool", "tap", "liquid", "reaction", "painter", "heater", "cooler", "group", "copies"});
}

void refuse(const Value& object, const Names& keys, std::string_view belongs_with) {
    for (const std::string_view key : keys) {
        if (const std::optional<Value> value = object.find(key))
            value->report(Fault::contradiction, "this goes only with {}", belongs_with);
    }
}

}  // namespace slosh
