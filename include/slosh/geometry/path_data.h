#pragma once

#include "slosh/geometry/path.h"

#include <string>
#include <string_view>

namespace slosh {

/// Reads SVG path data, in which no number may be larger than `farthest`.
Path parse_path(std::string_view data, double farthest);

/// The same, flattened. It must draw something.
std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits);

/// With absolute commands.
std::string path_data_of(const Path& path, int decimals);

}  // namespace slosh
