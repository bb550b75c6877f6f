#include "slosh/level/liquid_def.h"

#include "slosh/base/text.h"

#include <charconv>

namespace slosh::level {
namespace {

bool can_happen(const physics::Reaction& reaction, physics::MaterialSet available) {
    return physics::has_material(available, reaction.first) &&
           physics::has_material(available | physics::material_bit(physics::materials::nothing),
                                 reaction.second);
}

}  // namespace

std::vector<LiquidDef> default_liquids() {
    return {{"water", {}, 0x1C94F7},
            {"oil", {.density = 0.8f, .viscosity = 0.1f}, 0x8F9A1E},
            {"honey", {.density = 1.4f, .viscosity = 1}, 0xF5A516},
            {"mercury", {.density = 3, .cohesion = 1, .magnetic = true}, 0xB4BECC},
            {"lava", {.density = 2.2f, .viscosity = 0.6f, .hot = true}, 0xF5400F},
            {"steam", {.density = 0.7f, .gas = true}, 0xE4EEF7},
            {"fire", {.density = 0.6f, .gas = true, .hot = true}, 0xFF8A1E}};
}

std::vector<LiquidDef> default_inks() {
    return {{"ink", {}, 0xB57BFF},
            {"heavy", {.density = 1.15f}, 0xFF4F7E},
            {"light", {.density = 0.85f}, 0xFFD84D}};
}

std::vector<physics::Reaction> default_reactions() {
    using namespace physics::materials;
    return {{water, lava, steam, stone, 0.05f}, {water, heat, steam, heat, 0.3f},
            {steam, cold, water, cold, 0.15f},  {lava, cold, stone, cold, 0.5f},
            {oil, heat, fire, heat, 0.05f},     {oil, lava, fire, lava, 0.05f},
            {oil, fire, fire, fire, 0.06f},     {fire, nothing, nothing, nothing, 0.4f}};
}

physics::MaterialSet reachable_materials(physics::MaterialSet available,
                                         std::span<const physics::Reaction> reactions) {
    for (physics::MaterialSet before = 0; before != available;) {
        before = available;
        for (const physics::Reaction& reaction : reactions) {
            if (can_happen(reaction, available))
                available |= physics::material_bit(reaction.first_product) |
                             physics::material_bit(reaction.second_product);
        }
    }
    return available;
}

physics::MaterialSet sources_of(physics::MaterialSet wanted, physics::MaterialSet available,
                                std::span<const physics::Reaction> reactions) {
    available = reachable_materials(available, reactions);
    for (physics::MaterialSet before = 0; before != wanted;) {
        before = wanted;
        for (const physics::Reaction& reaction : reactions) {
            if (!can_happen(reaction, available)) continue;
            if (physics::has_material(wanted, reaction.first_product))
                wanted |= physics::material_bit(reaction.first);
            if (physics::has_material(wanted, reaction.second_product))
                wanted |= physics::material_bit(reaction.second);
        }
    }
    return wanted & physics::any_liquid;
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

}  // namespace slosh::level
