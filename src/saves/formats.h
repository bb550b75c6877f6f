#pragma once

#include "slosh/saves/progress.h"
#include "slosh/saves/settings.h"

// The readers throw an Error with `Fault::newer_format` for a later version's file, and another for a damaged
// one.

namespace slosh {

inline constexpr int saves_format = 1;

Settings parse_settings(std::string_view bytes);
Progress parse_progress(std::string_view bytes);

/// `other`, with the changes that lead from `before` to `after`.
Settings with_changes(const Settings& other, const Settings& before, const Settings& after);

std::string text_of(const Settings& settings);
std::string text_of(const Progress& progress);

}  // namespace slosh
