#include "slosh/level/liquids.h"

#include "slosh/core/text.h"

#include <charconv>

namespace slosh {
namespace {

bool can_happen(const Recipe& recipe, Kinds at_hand) {
    return has(at_hand, recipe.first) && has(at_hand | only(kind::nothing), recipe.second);
}

}  // namespace

std::vector<Species> usual_liquids() {
    return {{"water", {}, 0x1C94F7},
            {"oil", {.density = 0.8f, .viscosity = 0.1f}, 0x8F9A1E},
            {"honey", {.density = 1.4f, .viscosity = 1}, 0xF5A516},
            {"mercury", {.density = 3, .cohesion = 1, .magnetic = true}, 0xB4BECC},
            {"lava", {.density = 2.2f, .viscosity = 0.6f, .hot = true}, 0xF5400F},
            {"steam", {.density = 0.7f, .gas = true}, 0xE4EEF7},
            {"fire", {.density = 0.6f, .gas = true, .hot = true}, 0xFF8A1E}};
}

std::vector<Species> usual_inks() {
    return {{"ink", {}, 0xB57BFF},
            {"heavy", {.density = 1.15f}, 0xFF4F7E},
            {"light", {.density = 0.85f}, 0xFFD84D}};
}

std::vector<Recipe> usual_recipes() {
    using namespace kind;
    return {{water, lava, steam, stone, 0.05f}, {water, heat, steam, heat, 0.3f},
            {steam, cold, water, cold, 0.15f},  {lava, cold, stone, cold, 0.5f},
            {oil, heat, fire, heat, 0.05f},     {oil, lava, fire, lava, 0.05f},
            {oil, fire, fire, fire, 0.06f},     {fire, nothing, nothing, nothing, 0.4f}};
}

Kinds all_made_from(Kinds at_hand, std::span<const Recipe> recipes) {
    for (Kinds before = 0; before != at_hand;) {
        before = at_hand;
        for (const Recipe& recipe : recipes) {
            if (can_happen(recipe, at_hand)) at_hand |= only(recipe.first_gives) | only(recipe.second_gives);
        }
    }
    return at_hand;
}

Kinds sources_of(Kinds wanted, Kinds at_hand, std::span<const Recipe> recipes) {
    at_hand = all_made_from(at_hand, recipes);
    for (Kinds before = 0; before != wanted;) {
        before = wanted;
        for (const Recipe& recipe : recipes) {
            if (!can_happen(recipe, at_hand)) continue;
            if (has(wanted, recipe.first_gives)) wanted |= only(recipe.first);
            if (has(wanted, recipe.second_gives)) wanted |= only(recipe.second);
        }
    }
    return wanted & any_liquid;
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
    std::string digits(trimmed(text));
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    std::uint32_t colour = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, colour, 16).ptr != end) return std::nullopt;
    return colour;
}

}  // namespace slosh
