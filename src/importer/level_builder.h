#pragma once

#include "importer/drawing.h"
#include "slosh/importer/importer.h"

namespace slosh::importer {

/// Chooses the board and the scale, converts the shapes, and sets the goals.
ImportResult build_level(Drawing drawing, const std::string& file_name, const ImportOptions& options);

}  // namespace slosh::importer
