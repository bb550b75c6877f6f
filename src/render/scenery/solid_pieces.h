#pragma once

#include "render/scenery/solid_style.h"

namespace slosh::render {

/// A part of the walls, the frame or the ground that has one style.
struct SolidPiece {
    SolidStyle style;
    geometry::Outline outline;
};

/// Returns all that is fixed and solid, from the back to the front. Under a tank, that includes the ground.
std::vector<SolidPiece> solid_pieces(const level::Level& level);

/// Returns where earth lies behind the board: behind the sand, and under any that spans a tank.
geometry::Outline sand_bed_outline(const level::Level& level);

/// Returns the walls and a frame as one shape.
geometry::Outline wall_outline(const level::Level& level);

}  // namespace slosh::render
