#pragma once

#include "slosh/level/problem.h"

namespace slosh {

/// The level less the things and keys that have faults, and those that then have. `dropped` gets their
/// faults.
/// All keep the paths that they had.
Proof salvage(Node& root, const std::string& file_name, std::vector<Problem>& dropped);

}  // namespace slosh
