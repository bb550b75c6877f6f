#pragma once

#include "workbench.h"

namespace slosh {

/// A field for each key of the thing that is picked, or else of the level. All that it knows of them is the
/// schema.
void show_inspector(Workbench& bench);

}  // namespace slosh
