#pragma once

#include "importer/drawing.h"

namespace slosh::importer::svg {

/// Parses a name, a hexadecimal colour, `rgb()` or `hsl()`.
std::optional<Rgba> parse_css_colour(std::string_view text);

}  // namespace slosh::importer::svg
