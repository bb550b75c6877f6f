#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::level {
namespace {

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

void add_reactions(const Level& level, LevelHasher& hasher) {
    if (!level.reactions.empty()) hasher.add('c', level.reactions);
}

}  // namespace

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
            .phase = ElementDef::ReadPhase::reactions,
            .read = read_reactions,
            .add_to_digest = add_reactions};
}

}  // namespace slosh::level
