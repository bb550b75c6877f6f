#pragma once

#include "slosh/game/simulation.h"

#include <string>

namespace slosh::cli {

/// Returns the state as one line of JSON, for `run --dump`.
std::string dump_line(const Simulation& simulation);

}  // namespace slosh::cli
