#pragma once

#include "importer/drawing.h"

namespace slosh::importer::svg {

/// Parses an SVG file and returns its visible shapes. It never reads anything outside the file.
Drawing read_drawing(std::string_view bytes, const std::string& file_name);

}  // namespace slosh::importer::svg
