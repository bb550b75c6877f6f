#pragma once

#include "slosh/level/level.h"

namespace slosh::render {

/// Returns who waits in a goal.
level::Character character_of(const level::Goal& goal, const level::Level& level);

/// `mood` is "waiting", "flinching" or "happy".
std::string character_picture(level::Character character, std::string_view mood);

}  // namespace slosh::render
