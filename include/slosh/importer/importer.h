#pragma once

#include "slosh/level/level.h"

namespace slosh {

inline constexpr std::size_t most_drawing_bytes = 64U << 20U;  ///< Bitmaps are in it too.

struct ImportOptions {
    std::string name;
    std::optional<double> width = std::nullopt;  ///< Of the board, in metres.
    View view = View::side;
};

struct Import {
    std::string level;  ///< The text of one that the reader takes.
    std::vector<std::string> warnings;
};

/// Throws an Error where the file is no SVG, or has nothing to use.
Import import_svg(std::string_view bytes, const std::string& file_name, const ImportOptions& options);

}  // namespace slosh
