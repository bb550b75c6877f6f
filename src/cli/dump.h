#pragma once

#include "slosh/game/simulation.h"

#include <string>

namespace slosh::cli {

/// The state as a line of JSON, for `run --dump`.
std::string dump_line(const Simulation& simulation);

}  // namespace slosh::cli
