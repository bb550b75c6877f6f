#pragma once

#include "slosh/game/floe.h"
#include "slosh/level/level.h"
#include "slosh/render/palette.h"

// The shapes and colours that the window and an SVG share.

namespace slosh {

/// The walls and the frame as one piece.
Outline porcelain_of(const Level& level);

Outline star_of(float radius);

/// The height to which so much liquid fills a basin.
float fill_line_in(const Outline& basin, float area);

/// Of a body that is one circle.
std::optional<float> ball_radius_of(const Body& body);

Kinds gases_of(const Level& level);

/// Of a liquid, or of its dye if it has any.
Colour colour_of(const Level& level, Kind kind, std::optional<Dye> dye);

Colour paint_of(const Body& body);
Colour paint_of(const Goal& goal, const Level& level);
Colour paint_of(const Floe& floe, const Level& level);

/// Whether a goal shows as a ring, and not as a line to fill to.
bool is_ringed(const Goal& goal, const Level& level);

/// How a theme's back and walls differ from the first's. Each is added to 1, and multiplies their colour.
struct Wash {
    glm::vec3 back{0};
    glm::vec3 walls{0};
};

Wash wash_of(Theme theme);

}  // namespace slosh
