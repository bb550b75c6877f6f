#pragma once

#include "document.h"

namespace slosh {

/// Puts what a level's `copies` place at the ends of its lists, where the readers meet it as if it were typed
/// there.
void add_copies(Document& document, double spacing);

}  // namespace slosh
