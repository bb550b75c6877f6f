#pragma once

#include "slosh/level/level.h"

#include <filesystem>

namespace slosh::render {

/// Returns the width of a prop or a picture divided by its height, or nothing if its file is missing or
/// damaged. This decodes the file, and needs no OpenGL.
std::optional<float> aspect_of(const level::Decor& decor, const std::filesystem::path& data_dir);

}  // namespace slosh::render
