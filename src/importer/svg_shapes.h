#pragma once

#include "slosh/level/node.h"
#include "svg_reader.h"

namespace slosh::svg {

/// All that a shape covers, unclipped, where `to_board` puts the page.
Outline cover_of(const Shape& shape, const Transform& to_board);

/// A level's shapes for it: its fill and its stroke. They keep their curves where the format can say just the
/// same, and are otherwise outlines. Throws an Error for one that is too large or too tangled.
std::vector<Node> shapes_for(const Shape& shape, const Transform& to_board);

}  // namespace slosh::svg
