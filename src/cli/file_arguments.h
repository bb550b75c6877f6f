#pragma once

#include "slosh/level/pack/pack.h"
#include "slosh/level/replay/replay.h"

#include <filesystem>
#include <string>
#include <vector>

// These functions find the files that a command is given, and protect files from being overwritten.

namespace slosh::cli {

/// Throws if the output is one of the inputs.
void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// Throws if the output cannot be written. Call it before any long work.
void require_writable(const std::string& output);

/// Throws unless the name has this extension, or none. So a mistyped command cannot overwrite a level.
void require_extension(const std::string& output, std::string_view extension);

/// Prints a warning if a replay was recorded with other physics.
void warn_of_other_physics(const std::string& replay, std::uint32_t recorded_version);

/// Reads the tilt of `--script`, with that warning. The file may be a pipe.
level::InputTrack read_script_argument(const std::string& replay, const level::Level& level);

/// Returns the files that `paths` name. A folder or a pack is searched for `wanted` files.
std::vector<std::filesystem::path> find_files(const std::vector<std::string>& paths,
                                              bool (*wanted)(const std::filesystem::path&));

}  // namespace slosh::cli
