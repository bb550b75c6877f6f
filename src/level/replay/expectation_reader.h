#pragma once

#include "level/json/json_cursor.h"
#include "slosh/level/level.h"
#include "slosh/level/replay/expectation.h"

namespace slosh::level {

/// Reads a replay's `expect` object. Returns nothing if it has no outcome and no checks.
std::optional<Expectation> read_expectation(const JsonCursor& object, const Level& level);

}  // namespace slosh::level
