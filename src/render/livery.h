#pragma once

#include "slosh/game/floe.h"
#include "slosh/level/level.h"
#include "slosh/render/palette.h"

// The OpenGL renderer and the SVG writer share these shapes and colours.

namespace slosh {

/// Returns the walls and the frame as one shape.
Outline porcelain_of(const Level& level);

Outline star_of(float radius);

/// Returns the height that liquid of the given area reaches in a basin.
float fill_line_in(const Outline& basin, float area);

/// Returns the body's radius if its shape is a single circle.
std::optional<float> ball_radius_of(const Body& body);

Kinds gases_of(const Level& level);

/// Returns the colour of the dye if there is any, and otherwise the colour of the liquid.
Colour colour_of(const Level& level, Kind kind, std::optional<Dye> dye);

Colour paint_of(const Body& body);
Colour paint_of(const Goal& goal, const Level& level);
Colour paint_of(const Floe& floe, const Level& level);

/// Returns whether a goal is drawn as a ring instead of a fill line.
bool is_ringed(const Goal& goal, const Level& level);

/// Describes how a theme differs from the first theme. The colours of the board's back and of the walls are
/// multiplied by 1 + tint.
struct Wash {
    glm::vec3 back{0};
    glm::vec3 walls{0};
};

Wash wash_of(Theme theme);

}  // namespace slosh
