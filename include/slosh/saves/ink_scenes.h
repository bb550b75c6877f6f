#pragma once

#include "slosh/physics/grid/ink_scene.h"

#include <filesystem>

namespace slosh::saves {

/// Returns the `.json` files in a folder, sorted by name, with trailing numbers compared by value. A missing
/// folder has none.
std::vector<std::filesystem::path> list_ink_scenes(const std::filesystem::path& folder);

/// Reads a scene of the ink lab. On failure, it throws an Error that names the file and the cause.
physics::InkScene read_ink_scene(const std::filesystem::path& file);

/// Saves a scene to a new file, so that nothing is overwritten. A scene with no name gets a number. Returns
/// the file's path.
std::filesystem::path save_ink_scene(physics::InkScene scene, const std::filesystem::path& folder);

}  // namespace slosh::saves
