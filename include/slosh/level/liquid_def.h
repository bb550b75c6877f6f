#pragma once

#include "slosh/physics/common/material.h"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

/// Reads a colour such as `#e0457b` or `#f00`, with or without its `#`, as 0xRRGGBB.
std::optional<std::uint32_t> parse_colour(std::string_view text);

/// The mark that tells a liquid from the others without colour. shaders/liquid/look.glsl has the same order.
struct LiquidPattern {
    /// A liquid with `dye` has no symbol, but shows the pattern of its dye.
    enum class Symbol : std::uint8_t { none, dye, chevron, ring, waves, plus, triangle, dash, square };
    /// The shape that the symbol is cut out of.
    enum class Backing : std::uint8_t { none, tile, disc };

    Symbol symbol = Symbol::none;
    Backing backing = Backing::none;
};

/// How a liquid is drawn, apart from its colour. The defaults are those of water. Sounds, spray, wet marks
/// and the light of a hot liquid follow from its Material.
struct LiquidLook {
    // These range from 0 to 1.
    float clarity = 1;  ///< How well the background shows through. At 0, no ray enters in the 3D view.
    float foam = 1;     ///< How much paler it is where it runs fast, in 2D.
    float gloss = 0;    ///< How much it is shaded as a dome in a tank, in 2D. In a tray, it always is.
    float film = 0;     ///< A dark body under a rainbow film, in 2D.
    float metal = 0;    ///< A mirror surface.
    float crust = 0;    ///< Plates that drift on a glowing surface where it is slow.
    float grain = 0;    ///< A rough, matt surface.
    float flame = 0;    ///< For a gas, a bright core.

    // These apply to the 3D view. Absorption, murk and scattering are optical depths through a full pool.
    float absorption = 0.62f;  ///< It scales the absorption of the hues that the liquid's colour lacks.
    float murk = 0;            ///< The absorption of all hues alike.
    float scattering = 0.5f;
    float refractive_index = 1.33f;
    float glow = 0;  ///< The light that it gives off inside.

    LiquidPattern pattern{};
};

/// A row of the table of built-in liquids or inks.
struct BuiltinLiquid {
    std::string_view id;
    std::string_view description;  ///< One line for the manual.
    std::string_view lesson{};     ///< What the tutorial says when a player first meets it, if anything.
    physics::Material material{};
    std::uint32_t colour = 0;  ///< As 0xRRGGBB.
    LiquidLook look{};
};

/// A physics::Reaction that names its materials.
struct BuiltinReaction {
    std::string_view first;
    std::string_view second;
    std::string_view first_product;
    std::string_view second_product;
    float seconds;
};

std::span<const BuiltinLiquid> builtin_liquids();
std::span<const BuiltinLiquid> builtin_inks();
std::span<const BuiltinReaction> builtin_reactions();
LiquidLook stone_look();

/// The names of the materials that are not liquids, in the order of their ids, starting at stone.
inline constexpr std::array<std::string_view, 4> non_liquid_names{"stone", "nothing", "heat", "cold"};

/// The definition of a liquid in a level.
struct LiquidDef {
    std::string id;
    physics::Material material;
    std::uint32_t colour;  ///< As 0xRRGGBB.
    LiquidLook look;
    const BuiltinLiquid* row;  ///< It is null for a level's own liquid.
};

std::vector<LiquidDef> liquids_from(std::span<const BuiltinLiquid> rows);

/// Returns the liquids that every level has, indexed by MaterialId. They are the first rows of the table.
std::vector<LiquidDef> default_liquids();

/// Returns the inks that replace the default liquids in a flooded level.
std::vector<LiquidDef> default_inks();

/// Returns a level's own liquid before its keys are read. It is like water, with a pattern of its own.
LiquidDef own_liquid(std::string id, physics::MaterialId material_id);

/// Appends the rows that `liquids` lacks, if the level names them or `reactions` produce them. A level's own
/// liquid hides a row of the same name. So a new row changes no id in a level that was written before it.
void add_named_rows(std::vector<LiquidDef>& liquids, std::span<const BuiltinLiquid> rows,
                    std::span<const BuiltinReaction> reactions,
                    const std::function<bool(std::string_view)>& is_named);

/// Returns, with material ids, the reactions whose liquids are all built-in ones among `liquids`.
std::vector<physics::Reaction> reactions_among(std::span<const LiquidDef> liquids,
                                               std::span<const BuiltinReaction> reactions);

/// Returns every material that reactions can lead to from the available liquids and agents, including those.
physics::MaterialSet reachable_materials(physics::MaterialSet available,
                                         std::span<const physics::Reaction> reactions);

/// Returns the reachable liquids that are wanted, or that reactions can turn into a wanted one.
physics::MaterialSet sources_of(physics::MaterialSet wanted, physics::MaterialSet available,
                                std::span<const physics::Reaction> reactions);

}  // namespace slosh::level
