#pragma once

#include "importer/drawing.h"

// These functions take shapes from a drawing to the board. They throw an Error if one is too complex.

namespace slosh::importer {

/// Returns the area that a shape paints, within its clips.
geometry::Outline painted_area(const DrawnShape& shape, const Transform& to_board);

/// Returns JSON objects that each hold one shape. They keep their curves wherever that is exact.
std::vector<level::Node> to_level_shapes(const DrawnShape& shape, const Transform& to_board);

level::Node outline_shape(const geometry::Outline& outline);

}  // namespace slosh::importer
