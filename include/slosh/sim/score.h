#pragma once

#include "slosh/sim/simulation.h"

#include <array>
#include <bitset>

namespace slosh::sim {

/// How well a level was won.
struct Score {
    int ticks = 0;
    double saved = 0;  ///< The fraction of the liquid that was left.
    int stars = 0;

    bool operator==(const Score&) const = default;
};

/// Call this in the tick in which the level is won.
Score score_of(const Simulation& simulation);

/// Returns the better value of each field.
Score best_of(const Score& a, const Score& b);

namespace medal {
inline constexpr std::size_t saved = 0;
inline constexpr std::size_t time = 1;
inline constexpr std::size_t stars = 2;
}  // namespace medal

using level::medal_names;
using Medals = std::bitset<medal_names.size()>;

std::vector<std::string_view> names_of(Medals medals);

Medals medals_offered(const level::Level& level);
Medals medals_earned(const level::Level& level, const Score& score);

}  // namespace slosh::sim
