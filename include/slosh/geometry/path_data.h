#pragma once

#include "slosh/core/vec.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace slosh {

struct PathLimits {
    double tolerance;  ///< How far a chord may stray from its curve.
    double farthest;   ///< The largest coordinate or radius.
    std::size_t most_points;
};

/// Reads SVG path data into one line of points for each subpath. A closed one ends on its first point.
std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits);

}  // namespace slosh
