#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

LiquidDef& find_or_add_liquid(const JsonCursor& object, Level& level) {
    const JsonCursor id = object.at("id");
    const std::string name = read_label(id);
    const auto is_named = [&](std::string_view other) { return same_name(name, other); };
    if (std::any_of(non_liquid_names.begin(), non_liquid_names.end(), is_named))
        id.fail(ErrorCode::repeated_id, "reactions use {} for something that is not a liquid",
                in_quotes(name));
    const auto known = std::find_if(level.liquids.begin(), level.liquids.end(),
                                    [&](const LiquidDef& s) { return is_named(s.id); });
    if (known != level.liquids.end()) return *known;
    if (level.liquids.size() ==
        (level.flood ? default_inks() : default_liquids()).size() + limits::own_liquids)
        object.fail(ErrorCode::over_limit, "a level may add up to {} liquids", limits::own_liquids);
    object.attempt([&] { object.at("colour"); });
    return level.liquids.emplace_back(own_liquid(name, level.liquid_count()));
}

// Returns whether a value anywhere under `node` refers to this liquid. `key` is the nearest key above it.
bool refers_to_liquid(const Node& node, std::string_view id, std::string_view key = "") {
    if (node.kind == Node::Kind::text)
        return same_name(node.text, id) &&
               (same_name(key, "liquid") || same_name(key, "of") || same_name(key, "gives"));
    return std::any_of(node.children.begin(), node.children.end(), [&](const Node& child) {
        return refers_to_liquid(child, id, node.is_list() ? key : child.key);
    });
}

void add_later_builtins(const JsonCursor& root, Level& level) {
    add_named_rows(level.liquids, level.flood ? builtin_inks() : builtin_liquids(), builtin_reactions(),
                   [&](std::string_view id) { return refers_to_liquid(root.node(), id); });
    if (level.liquids.size() > physics::materials::stone)
        root.fail(ErrorCode::over_limit, "there is no room for {}: a level may add up to {} liquids",
                  in_quotes(level.liquids.back().id), limits::own_liquids);
}

// A clear liquid can show only a vivid colour. One that is pale, grey or dark, such as milk or tar, has that
// colour because it is cloudy.
void set_colour(LiquidDef& liquid, std::uint32_t colour) {
    constexpr float min_scattering = 1.5f;
    constexpr float max_scattering = 20;
    const auto [low, high] = std::minmax({colour >> 16U, (colour >> 8U) & 0xFFU, colour & 0xFFU});
    const float dullness = 1 - static_cast<float>(high - low) / 255;
    liquid.colour = colour;
    liquid.look.scattering = std::max(liquid.look.scattering,
                                      glm::mix(min_scattering, max_scattering, dullness * square(dullness)));
}

void read_liquids(LoadContext& context) {
    read_ids(context.root.items_at("liquids"));
    context.root.for_each_item("liquids", [&](const JsonCursor& object) {
        object.expect_described_keys();
        if (context.level.flood)
            reject_keys(object, {"viscosity", "cohesion", "gas", "magnetic", "hot"},
                        "a level that is not flooded");
        LiquidDef& liquid_def = find_or_add_liquid(object, context.level);
        object.if_present("colour",
                          [&](const JsonCursor& colour) { set_colour(liquid_def, read_colour(colour)); });
        physics::Material& material = liquid_def.material;
        read_optional(object, "density", material.density);
        read_optional(object, "viscosity", material.viscosity);
        read_optional(object, "cohesion", material.cohesion);
        read_optional(object, "gas", material.gas);
        read_optional(object, "magnetic", material.magnetic);
        read_optional(object, "hot", material.hot);
    });
    add_later_builtins(context.root, context.level);
}

void add_liquids(const Level& level, LevelHasher& hasher) {
    for (physics::MaterialId id = 0; id < level.liquid_count(); ++id) {
        if (!physics::has_material(level.materials, id)) continue;
        const physics::Material& material = level.liquids[id].material;
        hasher.add(id, material.density, material.viscosity, material.cohesion, material.gas,
                   material.magnetic, material.hot);
    }
}

}  // namespace

ElementDef describe_liquids() {
    const KeyDef liquid =
        key::object(
            "liquid",
            "An item adds a liquid of your own, or changes a built-in one in this level. A level may add up "
            "to 8. In a flooded level, an ink has only a density and a colour.",
            {
                key::id("liquids", "syrup"),
                key::colour("colour", "Its colour, as `#rrggbb` or `#rgb`. A new liquid must have one.")
                    .cosmetic(),
                key::number("density", "A lighter liquid rises through it, and a lighter body floats on it.")
                    .in("(water is 1)")
                    .from_to(limits::min_liquid_density, limits::max_liquid_density)
                    .defaults_to(1),
                key::number("viscosity", "At 0 it runs like water, and at 1 it creeps like honey.")
                    .from_to(0, 1)
                    .defaults_to(0),
                key::number("cohesion", "At 0 it spreads like water, and at 1 it beads like mercury.")
                    .from_to(0, 1)
                    .defaults_to(0),
                key::flag("gas", "It moves against gravity, at 0.3 of gravity's strength, and spreads out."),
                key::flag("magnetic", "Magnets pull it."),
                key::flag("hot", "It burns ropes and melts ice, as lava and fire do."),
            })
            .example(R"({"id": "syrup", "colour": "#e0457b", "viscosity": 0.5})");
    return {.key = key::list("liquids", liquid.doc, liquid, physics::materials::stone),
            .is_on_board = false,
            .phase = ElementDef::ReadPhase::liquids,
            .read = read_liquids,
            .add_to_digest = add_liquids};
}

}  // namespace slosh::level
