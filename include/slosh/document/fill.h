#pragma once

#include "slosh/level/json/node.h"
#include "slosh/level/level.h"

namespace slosh::document {

/// Returns the shape that fills the bowl under a point up to that point, or to its brim if that is lower. On
/// a tray, it fills the room that the point is in. Returns nothing inside a solid.
std::optional<level::Node> fill_shape_at(const level::Level& level, Vec2 point);

/// Returns the level with its largest pool, or else its first tap's stock, moved to a point. Throws an Error
/// if there is no liquid, or no room for it there.
level::Level with_liquid_at(level::Level level, Vec2 point);

}  // namespace slosh::document
