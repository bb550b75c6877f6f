#pragma once

#include "workbench.h"

// What lies round the board. Each fills the present pane.

namespace slosh {

void show_menus(Workbench& bench);
void show_tools(Workbench& bench);

/// The run, the verdicts on the level, and its problems.
void show_proof(Workbench& bench);

}  // namespace slosh
