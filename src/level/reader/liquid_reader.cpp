#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

std::uint32_t read_colour(const JsonCursor& value) {
    const std::string text = value.text();
    const std::optional<std::uint32_t> colour = parse_colour(text);
    if (!colour)
        value.fail(ErrorCode::wrong_type, R"(expected a colour such as "#e0457b", found {})",
                   in_quotes(text));
    return *colour;
}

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

// Reads the name of a liquid, or of one of the materials in `others`.
physics::MaterialId read_material_id(const JsonCursor& value, const Level& level,
                                     std::initializer_list<physics::MaterialId> others) {
    Names names;
    for (const LiquidDef& liquid_def : level.liquids) names.emplace_back(liquid_def.id);
    for (const physics::MaterialId other : others)
        names.push_back(non_liquid_names.at(other - physics::materials::stone));
    const std::size_t index = value.choice(names);
    return index < level.liquids.size() ? static_cast<physics::MaterialId>(index)
                                        : others.begin()[index - level.liquids.size()];
}

physics::Reaction read_reaction(const JsonCursor& object, const Level& level) {
    object.expect_described_keys();
    const std::vector<JsonCursor> reactants = object.at("of").one_or_more(2);
    const std::vector<JsonCursor> products = object.at("gives").one_or_more(2);
    const physics::MaterialId first = read_liquid(reactants[0], level);
    const physics::MaterialId second =
        reactants.size() == 2
            ? read_material_id(reactants[1], level, {physics::materials::heat, physics::materials::cold})
            : physics::materials::nothing;
    if (products.size() != (second < physics::materials::stone ? 2U : 1U))
        object.at("gives").fail(ErrorCode::contradiction,
                                R"(it must say what each liquid in "of" becomes, in the same order)");
    const auto product = [&](std::size_t i) {
        return read_material_id(products[i], level, {physics::materials::stone, physics::materials::nothing});
    };
    physics::Reaction reaction{first, second, product(0), products.size() == 2 ? product(1) : second, 0.1f};
    read_optional(object, "seconds", reaction.seconds);
    return reaction;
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
                          [&](const JsonCursor& colour) { liquid_def.colour = read_colour(colour); });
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

// This must run after the pools, taps and zones have been read.
void read_reactions(LoadContext& context) {
    Level& level = context.level;
    if (!level.flood) level.reactions = reactions_among(level.liquids, builtin_reactions());
    context.root.for_each_item("reactions", [&](const JsonCursor& object) {
        const physics::Reaction reaction = read_reaction(object, level);
        if (level.flood && (reaction.second != physics::materials::nothing ||
                            reaction.first_product != physics::materials::nothing))
            object.fail(ErrorCode::contradiction,
                        R"(ink can only fade: give one ink as "of", and "nothing" as "gives")");
        std::erase_if(level.reactions, [&](const physics::Reaction& old) {
            return std::minmax(old.first, old.second) == std::minmax(reaction.first, reaction.second);
        });
        if (reaction.first_product != reaction.first || reaction.second_product != reaction.second)
            level.reactions.push_back(reaction);
    });

    level.materials = level.supplied_materials();
    for (const Zone& zone : level.zones) {
        if (zone.def->agent) level.materials |= physics::material_bit(*zone.def->agent);
    }
    level.materials = reachable_materials(level.materials, level.reactions);
    std::erase_if(level.reactions, [&](const physics::Reaction& reaction) {
        return !physics::has_material(level.materials, reaction.first) ||
               !physics::has_material(level.materials | physics::material_bit(physics::materials::nothing),
                                      reaction.second);
    });
    if (level.flood && level.inks().size() > GridFluidDef::max_inks)
        context.root.at("flood").report(ErrorCode::over_limit,
                                        "its pools and taps have {} inks, and there can be {}",
                                        level.inks().size(), GridFluidDef::max_inks);
}

void add_liquids(const Level& level, LevelHasher& hasher) {
    for (physics::MaterialId id = 0; id < level.liquid_count(); ++id) {
        if (!physics::has_material(level.materials, id)) continue;
        const physics::Material& material = level.liquids[id].material;
        hasher.add(id, material.density, material.viscosity, material.cohesion, material.gas,
                   material.magnetic, material.hot);
    }
}

void add_reactions(const Level& level, LevelHasher& hasher) {
    if (!level.reactions.empty()) hasher.add('c', level.reactions);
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
                    .from_to(limits::least_liquid_density, limits::most_liquid_density)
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
            .stage = ElementDef::Stage::liquids,
            .read = read_liquids,
            .add_to_digest = add_liquids};
}

ElementDef describe_reactions() {
    const KeyDef name = key::text("", "").example(R"("water")");
    const KeyDef reaction = key::object(
        "reaction",
        "A reaction says what becomes of liquids that meet. It replaces any earlier or built-in one with the "
        "same `of`.",
        {
            key::one_or_more("of",
                             "A liquid, and then what it must meet: another liquid, `heat` or `cold`. "
                             "Without a second name, time alone causes the reaction.",
                             name, 2)
                .required()
                .example(R"(["water", "oil"])"),
            key::one_or_more("gives", "What each liquid in `of` becomes: a liquid, `stone` or `nothing`.",
                             name, 2)
                .required()
                .example(R"(["oil", "oil"])"),
            key::duration("seconds", "How long a particle takes to react, on average.").defaults_to(0.1),
        });
    return {.key = key::list("reactions", reaction.doc, reaction, limits::reactions),
            .is_on_board = false,
            .stage = ElementDef::Stage::reactions,
            .read = read_reactions,
            .add_to_digest = add_reactions};
}

}  // namespace slosh::level
