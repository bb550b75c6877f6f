#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <stdexcept>

namespace slosh::level {
namespace {

Zone::Value read_zone_value(LoadContext& context, const JsonCursor& value) {
    switch (value.def().type) {
        case KeyDef::Type::number: return static_cast<float>(context.read_number(value));
        case KeyDef::Type::duration: return ticks_in(context.read_number(value));
        case KeyDef::Type::flag: return value.flag() ? 1 : 0;
        case KeyDef::Type::choice: return static_cast<int>(value.choice());
        case KeyDef::Type::position: return context.read_position(value);
        case KeyDef::Type::vector: return context.read_vector(value);
        case KeyDef::Type::dye: return context.read_level_dye(value);
        default: throw std::logic_error("a zone cannot have a key of this type: " + value.path());
    }
}

Zone read_zone(LoadContext& context, const JsonCursor& object, const ZoneDef& def) {
    Zone zone{&def};
    if (def.outline == nullptr) {
        zone.outline = context.read_nonempty_area(object);
    } else {
        object.expect_described_keys();
    }
    zone.when = context.read_signal_ref(object);
    bool is_whole = true;
    for (const KeyDef& key : def.keys) {
        is_whole &= object.attempt(
            [&] { zone.values.push_back(read_zone_value(context, object.at_or_default(key.name))); });
    }
    if (!is_whole) return {};
    if (def.outline != nullptr) zone.outline = def.outline(zone);
    return zone;
}

// Stored digests give every zone one vector, one dye, one position and two numbers, which are zero where it
// has no such key. Any other values follow those.
void add_zone_values(const Zone& zone, LevelHasher& hasher) {
    using Type = KeyDef::Type;
    std::vector<std::pair<Type, Zone::Value>> left;
    for (std::size_t i = 0; i < zone.values.size(); ++i) {
        if (zone.def->keys[i].affects_play) left.emplace_back(zone.def->keys[i].type, zone.values[i]);
    }
    const auto add = [&](const Zone::Value& value) {
        std::visit([&](auto held) { hasher.add(held); }, value);
    };
    const auto add_first = [&](Type type, const Zone::Value& zero) {
        const auto found =
            std::find_if(left.begin(), left.end(), [&](const auto& one) { return one.first == type; });
        add(found != left.end() ? found->second : zero);
        if (found != left.end()) left.erase(found);
    };
    add_first(Type::vector, Vec2(0));
    add_first(Type::dye, physics::Dye(0));
    add_first(Type::position, Vec2(0));
    add_first(Type::number, 0.0f);
    add_first(Type::number, 0.0f);
    for (const auto& [type, value] : left) add(value);
}

// The zones of all kinds form one list in the digest.
void add_zones(const Level& level, const ZoneDef& def, LevelHasher& hasher) {
    for (const Zone& zone : level.zones) {
        if (zone.def != &def) continue;
        if (&zone == level.zones.data()) hasher.add('z', level.zones.size());
        hasher.add(def.digest_id.value_or(0xFF));
        if (!def.digest_id) hasher.add(std::vector<char>(def.name.begin(), def.name.end()));
        hasher.add(zone.outline, zone.when);
        add_zone_values(zone, hasher);
    }
}

PaletteEntry palette_entry_for(const ZoneDef& def, const KeyDef& item) {
    Node element = item.sample();
    element.erase("rect");
    std::string name(def.name);
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    const std::string_view first_sentence =
        def.doc.substr(0, std::min(def.doc.find(". "), def.doc.size()) + 1);
    return {PaletteEntry::Category::zones, name, write_json(element), std::string(first_sentence)};
}

}  // namespace

const Zone::Value& Zone::value(std::string_view key) const {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (def->keys[i].name == key) return values[i];
    }
    throw std::logic_error(fmt::format("a {} has no key called {}", def->name, key));
}

std::optional<physics::Dye> Zone::dye() const {
    for (const Value& one : values) {
        if (const auto* const found = std::get_if<physics::Dye>(&one)) return *found;
    }
    return std::nullopt;
}

ElementDef describe_zones(const ZoneDef& zone) {
    KeyDef item = key::object(zone.name, std::string(zone.doc), zone.keys);
    item.children.push_back(key::when());
    item.has_shape = zone.outline == nullptr;
    const auto read = [&zone](LoadContext& context) {
        context.root.for_each_item(zone.list, [&](const JsonCursor& object) {
            if (Zone one = read_zone(context, object, zone); one.def != nullptr)
                context.level.zones.push_back(std::move(one));
        });
    };
    return {.key = key::list(zone.list, item.doc, item, limits::machines),
            .medium = zone.medium,
            .palette = {palette_entry_for(zone, item)},
            .read = read,
            .add_to_digest = [&zone](const Level& level, LevelHasher& hasher) {
                add_zones(level, zone, hasher);
            }};
}

}  // namespace slosh::level
