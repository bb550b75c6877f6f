#pragma once

#include "slosh/current/sketch.h"

#include <filesystem>

namespace slosh {

/// Returns the `.json` files in a folder, sorted by name, with trailing numbers compared by value. A missing
/// folder has none.
std::vector<std::filesystem::path> sketches_in(const std::filesystem::path& folder);

/// Reads a scene of the ink lab. On failure, it throws an Error that names the file and the cause.
Sketch read_sketch(const std::filesystem::path& file);

/// Saves a scene to a new file, so that nothing is overwritten. Returns the file's path.
std::filesystem::path save_sketch(Sketch sketch, const std::filesystem::path& folder);

}  // namespace slosh
