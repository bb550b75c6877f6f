#pragma once

#include "slosh/level/node.h"
#include "svg_reader.h"

namespace slosh::svg {

/// Returns the area of a shape's fill and stroke, without clipping. `to_board` maps the page to the board.
Outline cover_of(const Shape& shape, const Transform& to_board);

/// Converts a shape's fill and stroke to level shapes. Curves are kept if the level format can express them
/// exactly, and otherwise become outlines. Throws an Error if the shape is too large or too complex.
std::vector<Node> shapes_for(const Shape& shape, const Transform& to_board);

}  // namespace slosh::svg
