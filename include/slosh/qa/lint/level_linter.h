#pragma once

#include "slosh/level/problem.h"
#include "slosh/sim/simulation.h"

namespace slosh::qa {

/// Returns warnings about what is valid in a level, but is probably a mistake. `root` is the JSON from a
/// ValidationResult, and `start` is that level's simulation before its first tick.
std::vector<level::Problem> lint_level(const level::Node& root, const sim::Simulation& start);

/// The errors and the warnings for a level's JSON.
struct LevelReview {
    bool valid = false;                    ///< The level has no errors.
    std::optional<sim::Simulation> start;  ///< The level at tick 0, without its invalid elements.
    std::vector<level::Problem> problems;  ///< Errors come first, then warnings.

    LevelReview(const level::Node& root, const std::string& file_name, bool with_warnings = true);

    /// Throws an Error if the bytes are not JSON.
    LevelReview(std::string_view bytes, const std::string& file_name);
};

}  // namespace slosh::qa
