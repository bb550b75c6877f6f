#pragma once

#include "slosh/saves/progress.h"
#include "slosh/saves/settings.h"

// These functions convert settings and progress to and from JSON. The parsers throw an Error with
// `ErrorCode::newer_format` for a later version's file, and with another code for a damaged file.

namespace slosh::saves {

inline constexpr int saves_format = 1;

Settings parse_settings(std::string_view bytes);
Progress parse_progress(std::string_view bytes);

/// Returns `other`, with the changes that lead from `before` to `after`.
Settings with_changes(const Settings& other, const Settings& before, const Settings& after);

/// Returns the JSON of `newer`, plus all the keys and medals that only `older` has. So whatever a person or
/// another version put in a file survives a rewrite. `older` may be empty; otherwise both must be valid.
std::string merge_json(std::string_view older, std::string_view newer);

std::string to_json_text(const Settings& settings);
std::string to_json_text(const Progress& progress);

}  // namespace slosh::saves
