#pragma once

#include "level/json/json_document.h"

namespace slosh::level {

/// Expands a level's `copies` and appends their elements to its lists. The readers then treat those elements
/// as if they were written there.
void expand_copies(JsonDocument& document, double spacing);

}  // namespace slosh::level
