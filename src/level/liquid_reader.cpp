#include "reading.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh {
namespace {

// These names are in the order of their ids, starting at stone.
constexpr std::array<std::string_view, 4> other_names{"stone", "nothing", "heat",
                                                      "cold"};

std::uint32_t read_colour(const Value& value) {
    const std::string typed = value.text();
    const std::optional<std::uint32_t> colour = parse_colour(typed);
    if (!colour)
        value.fail(Fault::wrong_type, R"(expected a colour such as "#e0457b", found {})", in_quotes(typed));
    return *colour;
}

Species& species_for(const Value& object, Level& level) {
    const Value id = object.at("id");
    const std::string name = read_label(id);
    const auto is_named = [&](std::string_view other) { return same_name(name, other); };
    if (std::any_of(other_names.begin(), other_names.end(), is_named))
        id.fail(Fault::repeated_id, "reactions use {} for something that is not a liquid", in_quotes(name));
    const auto known = std::find_if(level.liquids.begin(), level.liquids.end(),
                                    [&](const Species& s) { return is_named(s.id); });
    if (known != level.liquids.end()) return *known;
    if (level.liquids.size() == (level.flood ? usual_inks() : usual_liquids()).size() + limits::own_liquids)
        object.fail(Fault::over_limit, "a level may add up to {} liquids", limits::own_liquids);
    object.attempt([&] { object.at("colour"); });
    return level.liquids.emplace_back(Species{name, {}, 0});
}

// Reads the name of a liquid, or of one of the materials in `others`.
Kind read_kind(const Value& value, const Level& level, std::initializer_list<Kind> others) {
    Names names;
    for (const Species& species : level.liquids) names.emplace_back(species.id);
    for (const Kind other : others) names.push_back(other_names.at(other - kind::stone));
    const std::size_t index = value.choice(names);
    return index < level.liquids.size() ? static_cast<Kind>(index)
                                        : others.begin()[index - level.liquids.size()];
}

Recipe read_recipe(const Value& object, const Level& level) {
    object.expect_keys({"of", "gives", "seconds"});
    const std::vector<Value> of = object.at("of").one_or_more(2);
    const std::vector<Value> gives = object.at("gives").one_or_more(2);
    const Kind first = read_liquid(of[0], level);
    const Kind second = of.size() == 2 ? read_kind(of[1], level, {kind::heat, kind::cold}) : kind::nothing;
    if (gives.size() != (second < kind::stone ? 2U : 1U))
        object.at("gives").fail(Fault::contradiction,
                                R"(it must say what each liquid in "of" becomes, in the same order)");
    const auto product = [&](std::size_t i) {
        return read_kind(gives[i], level, {kind::stone, kind::nothing});
    };
    Recipe recipe{first, second, product(0), gives.size() == 2 ? product(1) : second, 0.1f};
    read_optional(object, "seconds", recipe.seconds, 0, limits::seconds);
    return recipe;
}

}  // namespace

void read_liquids(Reading& reading) {
    read_ids(reading.root.items_at("liquids", kind::stone));
    reading.root.each("liquids", kind::stone, [&](const Value& object) {
        object.expect_keys({"id", "density", "viscosity", "cohesion", "colour", "gas", "magnetic", "hot"});
        if (reading.level.flood)
            refuse(object, {"viscosity", "cohesion", "gas", "magnetic", "hot"},
                   "a level that is not flooded");
        Species& species = species_for(object, reading.level);
        object.with("colour", [&](const Value& colour) { species.colour = read_colour(colour); });
        Material& material = species.material;
        read_optional(object, "density", material.density, limits::least_liquid_density,
                      limits::most_liquid_density);
        read_optional(object, "viscosity", material.viscosity, 0, 1);
        read_optional(object, "cohesion", material.cohesion, 0, 1);
        read_optional(object, "gas", material.gas);
        read_optional(object, "magnetic", material.magnetic);
        read_optional(object, "hot", material.hot);
    });
}

// This must run after the pools, taps and zones have been read.
void read_reactions(Reading& reading) {
    Level& level = reading.level;
    if (!level.flood) level.recipes = usual_recipes();
    reading.root.each("reactions", limits::reactions, [&](const Value& object) {
        const Recipe recipe = read_recipe(object, level);
        if (level.flood && (recipe.second != kind::nothing || recipe.first_gives != kind::nothing))
            object.fail(Fault::contradiction,
                        R"(ink can only fade: give one ink as "of", and "nothing" as "gives")");
        std::erase_if(level.recipes, [&](const Recipe& old) {
            return std::minmax(old.first, old.second) == std::minmax(recipe.first, recipe.second);
        });
        if (recipe.first_gives != recipe.first || recipe.second_gives != recipe.second)
            level.recipes.push_back(recipe);
    });

    level.kinds = level.given_kinds();
    for (const Zone& zone : level.zones) {
        if (zone.kind == Zone::Kind::heater) level.kinds |= only(kind::heat);
        if (zone.is_cold()) level.kinds |= only(kind::cold);
    }
    level.kinds = all_made_from(level.kinds, level.recipes);
    std::erase_if(level.recipes, [&](const Recipe& recipe) {
        return !has(level.kinds, recipe.first) || !has(level.kinds | only(kind::nothing), recipe.second);
    });
}

}  // namespace slosh
