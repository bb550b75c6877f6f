#include "slosh/level/liquid_def.h"

#include "slosh/base/text.h"
#include "slosh/base/translation.h"
#include "slosh/level/json/node.h"

#include <algorithm>
#include <charconv>

namespace slosh::level {
namespace {

using Symbol = LiquidPattern::Symbol;

// Every level has this many of the first rows, and a row's index is its material id. Those ids and the ids of
// a level's own liquids, which come next, are in digests and hashes. So these counts are fixed, and a new row
// goes at the end of its table.
constexpr std::size_t default_liquid_count = 7;
constexpr std::size_t default_ink_count = 3;

constexpr BuiltinLiquid liquid_rows[]{
    {.id = for_tr_in("level", "water"),
     .description = "Blue",
     .colour = 0x1C94F7,
     .look = {.pattern = {Symbol::dye}}},
    {.id = for_tr_in("level", "oil"),
     .description = "Olive, with a rainbow film. It floats, and burns",
     .lesson = for_tr("Oil floats on water, and burns. Tilt to move it"),
     .material = {.density = 0.8f, .viscosity = 0.1f},
     .colour = 0x8F9A1E,
     .look = {.clarity = 0.5f,
              .foam = 0,
              .film = 1,
              .absorption = 0.6f,
              .murk = 0.5f,
              .scattering = 2,
              .refractive_index = 1.47f,
              .pattern = {Symbol::ring}}},
    {.id = for_tr_in("level", "honey"),
     .description = "Amber. It creeps, and clings to walls",
     .lesson = for_tr("Honey creeps. Hold a tilt, and give it time"),
     .material = {.density = 1.4f, .viscosity = 1},
     .colour = 0xF5A516,
     .look = {.foam = 0,
              .gloss = 1,
              .absorption = 0.55f,
              .scattering = 1.1f,
              .refractive_index = 1.5f,
              .glow = 0.5f,
              .pattern = {Symbol::waves}}},
    {.id = for_tr_in("level", "mercury"),
     .description = "A mirror. It beads, and magnets pull it",
     .lesson = for_tr("Mercury is heavy and keeps together. Tilt to roll it"),
     .material = {.density = 3, .cohesion = 1, .magnetic = true},
     .colour = 0xB4BECC,
     .look = {.clarity = 0,
              .foam = 0,
              .gloss = 1,
              .metal = 1,
              .absorption = 0,
              .scattering = 40,
              .refractive_index = 1.3f,
              .pattern = {Symbol::plus}}},
    {.id = for_tr_in("level", "lava"),
     .description = "Glowing, under a crust. It sets to stone",
     .lesson = for_tr("Lava sets to stone where water meets it"),
     .material = {.density = 2.2f, .viscosity = 0.6f, .hot = true},
     .colour = 0xF5400F,
     .look = {.clarity = 0,
              .foam = 0,
              .crust = 1,
              .absorption = 0,
              .scattering = 40,
              .refractive_index = 1.3f,
              .glow = 1.6f,
              .pattern = {Symbol::triangle}}},
    {.id = for_tr_in("level", "steam"),
     .description = "A white gas. It moves against gravity",
     .lesson = for_tr("Steam rises, so it runs against the tilt. Try it"),
     .material = {.density = 0.7f, .gas = true},
     .colour = 0xE4EEF7,
     .look = {.pattern = {Symbol::dash}}},
    {.id = for_tr_in("level", "fire"),
     .description = "A gas that lasts 0.4 s on average",
     .material = {.density = 0.6f, .gas = true, .hot = true},
     .colour = 0xFF8A1E,
     .look = {.flame = 1, .pattern = {Symbol::square}}},
};
static_assert(std::size(liquid_rows) <= physics::materials::stone, "the sandbox gives every row an id");

// Ink is drawn from its colour alone, and gets its pattern from the lane that stores it.
constexpr BuiltinLiquid ink_rows[]{
    {.id = "ink", .description = "Violet. It goes where the water goes", .colour = 0xB57BFF},
    {.id = "heavy", .description = "Rose", .material = {.density = 1.15f}, .colour = 0xFF4F7E},
    {.id = "light", .description = "Yellow", .material = {.density = 0.85f}, .colour = 0xFFD84D},
};

// A new reaction must have a new liquid as `first` or `second`, or it would change the existing levels.
constexpr BuiltinReaction reaction_rows[]{
    {"water", "lava", "steam", "stone", 0.05f}, {"water", "heat", "steam", "heat", 0.3f},
    {"steam", "cold", "water", "cold", 0.15f},  {"lava", "cold", "stone", "cold", 0.5f},
    {"oil", "heat", "fire", "heat", 0.05f},     {"oil", "lava", "fire", "lava", 0.05f},
    {"oil", "fire", "fire", "fire", 0.06f},     {"fire", "nothing", "nothing", "nothing", 0.4f},
};

LiquidDef liquid_from(const BuiltinLiquid& row) {
    return {std::string(row.id), row.material, row.colour, row.look, &row};
}

std::optional<physics::MaterialId> builtin_material_id(std::span<const LiquidDef> liquids,
                                                       std::string_view name) {
    for (std::size_t i = 0; i < liquids.size(); ++i) {
        if (liquids[i].row != nullptr && liquids[i].id == name) return static_cast<physics::MaterialId>(i);
    }
    for (std::size_t i = 0; i < non_liquid_names.size(); ++i) {
        if (non_liquid_names.at(i) == name)
            return static_cast<physics::MaterialId>(physics::materials::stone + i);
    }
    return std::nullopt;
}

bool can_happen(const physics::Reaction& reaction, physics::MaterialSet available) {
    return physics::has_material(available, reaction.first) &&
           physics::has_material(available | physics::material_bit(physics::materials::nothing),
                                 reaction.second);
}

}  // namespace

std::span<const BuiltinLiquid> builtin_liquids() {
    return liquid_rows;
}

std::span<const BuiltinLiquid> builtin_inks() {
    return ink_rows;
}

std::span<const BuiltinReaction> builtin_reactions() {
    return reaction_rows;
}

LiquidLook stone_look() {
    return {.clarity = 0, .foam = 0, .grain = 1, .absorption = 0, .scattering = 40, .refractive_index = 1.3f};
}

std::vector<LiquidDef> liquids_from(std::span<const BuiltinLiquid> rows) {
    std::vector<LiquidDef> liquids;
    for (const BuiltinLiquid& row : rows) liquids.push_back(liquid_from(row));
    return liquids;
}

std::vector<LiquidDef> default_liquids() {
    return liquids_from(builtin_liquids().first(default_liquid_count));
}

std::vector<LiquidDef> default_inks() {
    return liquids_from(builtin_inks().first(default_ink_count));
}

LiquidDef own_liquid(std::string id, physics::MaterialId material_id) {
    constexpr int symbol_count = 7;
    const LiquidPattern pattern{
        static_cast<Symbol>(static_cast<int>(Symbol::chevron) + material_id % symbol_count),
        static_cast<LiquidPattern::Backing>(material_id / symbol_count)};
    return {std::move(id), {}, 0, {.pattern = pattern}, nullptr};
}

void add_named_rows(std::vector<LiquidDef>& liquids, std::span<const BuiltinLiquid> rows,
                    std::span<const BuiltinReaction> reactions,
                    const std::function<bool(std::string_view)>& is_named) {
    const auto is_missing = [&](const BuiltinLiquid& row) {
        const auto has_its_name = [&](const LiquidDef& other) { return same_name(other.id, row.id); };
        const auto produces_it = [&](const BuiltinReaction& reaction) {
            return (reaction.first_product == row.id || reaction.second_product == row.id) &&
                   builtin_material_id(liquids, reaction.first) &&
                   builtin_material_id(liquids, reaction.second);
        };
        return std::none_of(liquids.begin(), liquids.end(), has_its_name) &&
               (is_named(row.id) || std::any_of(reactions.begin(), reactions.end(), produces_it));
    };
    // Each added row may produce an earlier one, so the search starts again.
    for (auto row = rows.begin(); (row = std::find_if(rows.begin(), rows.end(), is_missing)) != rows.end();)
        liquids.push_back(liquid_from(*row));
}

std::vector<physics::Reaction> reactions_among(std::span<const LiquidDef> liquids,
                                               std::span<const BuiltinReaction> reactions) {
    std::vector<physics::Reaction> found;
    for (const BuiltinReaction& reaction : reactions) {
        const auto first = builtin_material_id(liquids, reaction.first);
        const auto second = builtin_material_id(liquids, reaction.second);
        const auto first_product = builtin_material_id(liquids, reaction.first_product);
        const auto second_product = builtin_material_id(liquids, reaction.second_product);
        if (first && second && first_product && second_product)
            found.push_back({*first, *second, *first_product, *second_product, reaction.seconds});
    }
    return found;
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
