#pragma once

#include "slosh/physics/common/material.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

/// Reads a colour such as `#e0457b` or `#f00`, with or without its `#`, as 0xRRGGBB.
std::optional<std::uint32_t> parse_colour(std::string_view text);

/// The definition of a liquid in a level.
struct LiquidDef {
    std::string id;
    physics::Material material;
    std::uint32_t colour;  ///< As 0xRRGGBB.
};

/// Returns the liquids that every level has, indexed by MaterialId.
std::vector<LiquidDef> default_liquids();
std::vector<physics::Reaction> default_reactions();

/// Returns the inks that replace the default liquids in a flooded level.
std::vector<LiquidDef> default_inks();

/// Returns every material that reactions can lead to from the available liquids and agents, including those.
physics::MaterialSet reachable_materials(physics::MaterialSet available,
                                         std::span<const physics::Reaction> reactions);

/// Returns the reachable liquids that are wanted, or that reactions can turn into a wanted one.
physics::MaterialSet sources_of(physics::MaterialSet wanted, physics::MaterialSet available,
                                std::span<const physics::Reaction> reactions);

}  // namespace slosh::level
