#pragma once

#include "slosh/current/sketch.h"

#include <filesystem>

namespace slosh {

/// The `.json` files in a folder, if it exists, in the order of their names, with numbers as numbers.
std::vector<std::filesystem::path> sketches_in(const std::filesystem::path& folder);

/// Throws an Error that names the file and the cause.
Sketch read_sketch(const std::filesystem::path& file);

/// To a new file, so that nothing is overwritten. Returns that.
std::filesystem::path save_sketch(Sketch sketch, const std::filesystem::path& folder);

}  // namespace slosh
