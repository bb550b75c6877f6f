#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/problem.h"

namespace slosh {

/// What the reader allows, but a designer seldom means. `root` is a proof's, and `start` its level's
/// simulation before any tick.
std::vector<Problem> warnings_for(const Node& root, const Simulation& start);

}  // namespace slosh
