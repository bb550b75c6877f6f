#pragma once

#include "workbench.h"

// These functions open, save and close files, and open a dialog when the user must decide something. They
// throw an Error on failure.

namespace slosh {

/// The action to run once a save, or a dialog about saving, has finished.
using Sequel = std::function<void(Workbench&)>;

/// Opens the level at `file`. An empty path gives a new level.
Desk desk_for(const std::filesystem::path& data, const std::filesystem::path& file);

/// Resets the editor's state. Call it after `document_file` has been replaced.
void settle_in(Workbench& bench);

/// Opens a level, or imports an SVG drawing.
void open_file(Workbench& bench, const std::filesystem::path& file);

// Both functions run `continuation`, either at once or after a dialog, unless the user cancels.
void save(Workbench& bench, const Sequel& then = {});
void once_saved(Workbench& bench, const Sequel& then);

/// Saves the level, and writes the current run beside it as its solution.
void keep_solution(Workbench& bench);

/// Reloads the file if another program has changed it, or notes a conflict. Call it at intervals.
void mind_file(Workbench& bench);

}  // namespace slosh
