#pragma once

#include "importer/svg_reader.h"
#include "slosh/level/json/node.h"

namespace slosh::importer::svg {

/// Returns the area of a shape's fill and stroke, without clipping. `to_board` maps the page to the board.
geometry::Outline covered_area(const SvgShape& shape, const Transform& to_board);

/// Converts a shape's fill and stroke to level shapes. Curves are kept if the level format can express them
/// exactly, and otherwise become outlines. Throws an Error if the shape is too large or too complex.
std::vector<level::Node> to_level_shapes(const SvgShape& shape, const Transform& to_board);

}  // namespace slosh::importer::svg
