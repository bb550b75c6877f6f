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

/// A liquid as a level knows it.
struct Species {
    std::string id;
    Material material;
    std::uint32_t colour;  ///< As 0xRRGGBB.
};

/// Those that every level has, in the order of their kinds.
std::vector<Species> usual_liquids();
std::vector<Recipe> usual_recipes();

/// In their place, in a flooded level.
std::vector<Species> usual_inks();

/// All that can come to be, where these liquids and agents are at hand.
Kinds all_made_from(Kinds at_hand, std::span<const Recipe> recipes);

/// Those at hand that are, or can become, one of the wanted.
Kinds sources_of(Kinds wanted, Kinds at_hand, std::span<const Recipe> recipes);

}  // namespace slosh
