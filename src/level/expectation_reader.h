#pragma once

#include "slosh/level/expectation.h"
#include "slosh/level/level.h"
#include "value.h"

namespace slosh {

/// Reads a replay's `expect` object. Returns nothing if it has no outcome and no checks.
std::optional<Expectation> read_expectation(const Value& object, const Level& level);

}  // namespace slosh
