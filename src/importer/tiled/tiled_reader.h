#pragma once

#include "importer/drawing.h"

#include <filesystem>

namespace slosh::importer::tiled {

/// Reads an orthogonal Tiled map, with the tilesets and the templates that it names.
Drawing read_map(const std::filesystem::path& file);

}  // namespace slosh::importer::tiled
