#pragma once

#include "workbench.h"

// These are the panels around the board. Each function fills the current Dear ImGui window.

namespace slosh {

void show_menus(Workbench& bench);
void show_tools(Workbench& bench);

/// Shows the current run, the report of the last solution search or audit, and the level's problems.
void show_proof(Workbench& bench);

}  // namespace slosh
