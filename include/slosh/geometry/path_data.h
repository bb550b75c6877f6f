#pragma once

#include "slosh/geometry/path.h"

#include <string>
#include <string_view>

namespace slosh::geometry {

/// Parses SVG path data. It throws if any number is larger than `max_coordinate`.
Path parse_path(std::string_view data, double max_coordinate);

/// Parses SVG path data and flattens it. It throws if the path draws nothing.
std::vector<std::vector<Vec2>> flatten_path(std::string_view data, const PathLimits& limits);

/// Returns the path as SVG path data with absolute commands.
std::string format_path(const Path& path, int decimals);

}  // namespace slosh::geometry
