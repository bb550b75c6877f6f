#pragma once

#include "slosh/level/json/node.h"
#include "slosh/level/level.h"

namespace slosh::document {

/// Gives each of these goals a `need` that it can easily hold, and that the other goals leave room for.
/// `level` gives the walls and the liquid. If the others need nearly all of it, they are lowered, and this
/// returns true.
bool share_goals(level::Node& root, const std::vector<std::size_t>& goals, const level::Level& level);

/// Returns whether the goals of some liquid need so much together that none may be spilled.
bool goals_need_too_much(const level::Node& root, const level::Level& level);

}  // namespace slosh::document
