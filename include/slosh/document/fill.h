#pragma once

#include "slosh/level/json/node.h"
#include "slosh/level/level.h"

namespace slosh::document {

/// Returns the shape that fills the bowl under a point up to that point, or to its brim if that is lower. On
/// a tray, it fills the room that the point is in. Returns nothing inside a solid.
std::optional<level::Node> fill_shape_at(const level::Level& level, Vec2 point);

/// Returns where liquid can lie. Gates and buckets hold it as walls do, but a loose body floats in it.
geometry::Outline space_for_liquid(const level::Level& level);

}  // namespace slosh::document
