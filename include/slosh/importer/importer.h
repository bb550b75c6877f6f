#pragma once

#include "slosh/level/level.h"

namespace slosh::importer {

inline constexpr std::size_t max_drawing_bytes = 64U << 20U;  ///< This includes embedded bitmaps.

/// The settings of the level that an import creates.
struct ImportOptions {
    std::string name;
    std::optional<double> width = std::nullopt;  ///< The width of the board, in metres.
    level::View view = level::View::side;
};

/// The result of an import.
struct ImportResult {
    std::string level;  ///< The text of a valid level.
    std::vector<std::string> warnings;
};

/// Converts an SVG drawing to a level. Throws an Error if the file is not SVG, or has no usable shapes.
ImportResult import_svg(std::string_view bytes, const std::string& file_name, const ImportOptions& options);

}  // namespace slosh::importer
