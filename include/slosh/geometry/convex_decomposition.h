#pragma once

#include "slosh/geometry/outline.h"

#include <cstddef>
#include <vector>

namespace slosh::geometry {

/// Splits a clean outline, which may have holes, into convex anticlockwise pieces. Each has from 3 to
/// `max_corners` corners, and `max_corners` must be at least 4.
std::vector<Loop> decompose_convex(const Outline& outline, std::size_t max_corners);

}  // namespace slosh::geometry
