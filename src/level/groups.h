#pragma once

#include "document.h"

namespace slosh {

/// Expands a level's `copies` and appends their elements to its lists. The readers then treat those elements
/// as if they were written there.
void add_copies(Document& document, double spacing);

}  // namespace slosh
