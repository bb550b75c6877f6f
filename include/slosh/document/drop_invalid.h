#pragma once

#include "slosh/level/problem.h"

namespace slosh::document {

/// Removes the invalid elements and keys from `root`, then any that become invalid as a result, and returns
/// the validated level. Their errors are appended to `dropped`. Every element keeps its original JSON path.
level::ValidationResult drop_invalid(level::Node& root, const std::string& file_name,
                                     std::vector<level::Problem>& dropped);

}  // namespace slosh::document
