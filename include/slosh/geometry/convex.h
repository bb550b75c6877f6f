#pragma once

#include "slosh/geometry/outline.h"

#include <cstddef>
#include <vector>

namespace slosh {

/// Splits a clean outline, which may have holes, into convex anticlockwise pieces. Each has from 3 to
/// `max_corners` corners, and `max_corners` must be at least 4.
std::vector<Loop> convex_pieces(const Outline& outline, std::size_t most_corners);

}  // namespace slosh
