#pragma once

#include "slosh/level/level.h"

namespace slosh::qa {

/// Returns a point of a pool that lies on the wrong side of the wall that holds the rest, if there is one.
/// `space` is where liquid can be.
std::optional<Vec2> find_stray_liquid(const geometry::Outline& pool, const geometry::Outline& space,
                                      const level::Level& level);

}  // namespace slosh::qa
