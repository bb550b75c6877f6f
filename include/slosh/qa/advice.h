#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/problem.h"

namespace slosh {

/// Returns warnings about what is valid in a level, but is probably a mistake. `root` is the JSON from a
/// ValidationResult, and `start` is that level's simulation before its first tick.
std::vector<Problem> warnings_for(const Node& root, const Simulation& start);

/// The errors and the warnings for a level's JSON.
struct Review {
    bool sound = false;               ///< The level has no errors.
    std::optional<Simulation> start;  ///< The level at tick 0, without its invalid elements.
    std::vector<Problem> problems;    ///< Errors come first, then warnings.

    Review(const Node& root, const std::string& file_name, bool warns = true);

    /// Throws an Error if the bytes are not JSON.
    Review(std::string_view bytes, const std::string& file_name);
};

}  // namespace slosh
