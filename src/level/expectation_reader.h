#pragma once

#include "slosh/level/expectation.h"
#include "slosh/level/level.h"
#include "value.h"

namespace slosh {

/// Nothing where the object expects nothing.
std::optional<Expectation> read_expectation(const Value& object, const Level& level);

}  // namespace slosh
