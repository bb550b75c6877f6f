#pragma once

#include "workbench.h"

namespace slosh {

/// Shows a field for each key of the selected element, or of the level if nothing is selected. The fields are
/// generated from the JSON schema alone.
void show_inspector(Workbench& bench);

}  // namespace slosh
