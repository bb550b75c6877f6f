#pragma once

#include "slosh/core/material.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

/// Reads a colour such as `#e0457b` or `#f00`, with or without its `#`, as 0xRRGGBB.
std::optional<std::uint32_t> parse_colour(std::string_view text);

/// The definition of a liquid in a level.
struct Species {
    std::string id;
    Material material;
    std::uint32_t colour;  ///< As 0xRRGGBB.
};

/// Returns the liquids that every level has, indexed by MaterialId.
std::vector<Species> usual_liquids();
std::vector<Recipe> usual_recipes();

/// Returns the inks that replace the default liquids in a flooded level.
std::vector<Species> usual_inks();

/// Returns every material that reactions can lead to from the available liquids and agents, including those.
Kinds all_made_from(Kinds at_hand, std::span<const Recipe> recipes);

/// Returns the reachable liquids that are wanted, or that reactions can turn into a wanted one.
Kinds sources_of(Kinds wanted, Kinds at_hand, std::span<const Recipe> recipes);

}  // namespace slosh
