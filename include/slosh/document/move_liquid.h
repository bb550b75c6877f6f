#pragma once

#include "slosh/level/level.h"

namespace slosh::document {

/// Returns the level with its largest pool, or else its first tap's stock, moved to a point. Throws an Error
/// if there is no liquid, or no room for it there.
level::Level with_liquid_at(level::Level level, Vec2 point);

}  // namespace slosh::document
