#pragma once

#include "slosh/geometry/outline.h"

#include <optional>

namespace slosh {

/// A point at which an edge of the loop passes through another.
std::optional<Vec2> find_crossing(const Loop& loop);

/// Throws where the loops have so many crossings, or so many edges side by side, that merging would take
/// long.
void refuse_tangle(const Outline& loops);

}  // namespace slosh
