#pragma once

#include "slosh/geometry/outline.h"

#include <cstddef>
#include <vector>

namespace slosh {

/// Cuts a tidy outline, holes and all, into convex anticlockwise pieces of 3 to `most_corners` (4 or more).
std::vector<Loop> convex_pieces(const Outline& outline, std::size_t most_corners);

}  // namespace slosh
