#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/problem.h"

namespace slosh {

/// What the reader allows, but a designer seldom means. `root` is a proof's, and `start` its level's
/// simulation before any tick.
std::vector<Problem> warnings_for(const Node& root, const Simulation& start);

/// All that can be said of a level's JSON.
struct Review {
    bool sound = false;               ///< It has no fault.
    std::optional<Simulation> start;  ///< Of the level, less anything faulty.
    std::vector<Problem> problems;    ///< Faults, and then warnings.

    Review(const Node& root, const std::string& file_name, bool warns = true);

    /// Throws an Error for what is not JSON.
    Review(std::string_view bytes, const std::string& file_name);
};

}  // namespace slosh
