#pragma once

#include "slosh/geometry/outline.h"

#include <optional>

namespace slosh::geometry {

/// Returns a point where two edges of the loop cross, if there is one.
std::optional<Vec2> find_crossing(const Loop& loop);

/// Throws if the loops have so many crossings, or so many edges at the same height, that clipping would be
/// too slow.
void check_complexity(const Outline& loops);

}  // namespace slosh::geometry
