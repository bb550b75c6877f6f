#pragma once

#include "slosh/sim/simulation.h"

#include <string>

namespace slosh::cli {

/// Returns the state as one line of JSON, for `run --dump`.
std::string dump_line(const sim::Simulation& simulation);

}  // namespace slosh::cli
