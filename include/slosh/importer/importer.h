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

/// Returns whether the file has the name of an SVG drawing or of a Tiled map.
bool can_import(const std::filesystem::path& file);

/// Converts a drawing or a map to a level. Throws an Error if it cannot be read, or has no usable shapes.
ImportResult import_level(const std::filesystem::path& file, const ImportOptions& options);

}  // namespace slosh::importer
