#pragma once

#include "workbench.h"

// Opening, saving and closing, and the questions that they raise. What fails throws an Error.

namespace slosh {

using Sequel = std::function<void(Workbench&)>;

/// An empty path gives a new level.
Desk desk_for(const std::filesystem::path& data, const std::filesystem::path& file);

/// For when the bench has got another desk.
void settle_in(Workbench& bench);

/// A level, or a drawing to import.
void open_file(Workbench& bench, const std::filesystem::path& file);

// Each goes on with `then`, now or after a dialog, unless the designer calls it off.
void save(Workbench& bench, const Sequel& then = {});
void once_saved(Workbench& bench, const Sequel& then);

/// Saves the level, and its run beside it.
void keep_solution(Workbench& bench);

/// For now and then: it takes up changes from outside.
void mind_file(Workbench& bench);

}  // namespace slosh
