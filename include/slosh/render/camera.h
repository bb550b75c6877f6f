#pragma once

#include "slosh/level/tilt.h"

#include <glm/mat4x4.hpp>

namespace slosh {

/// What surrounds the board: the player's panels, a replay's timeline, or nothing.
enum class Dress : std::uint8_t { game, viewer, bare };

/// How the window is shared between the board and the words around it. Pixels count from the top left.
struct Layout {
    Vec2 window;
    float point;     ///< Pixels for one unit of text and margins.
    bool narrow;     ///< The gauge goes below the title, not beside it.
    Box tall_stage;  ///< For the level board, between the panels in the bottom corners,
    Box wide_stage;  ///< or above them.
    Box wings;       ///< For its corners when it leans.
    Box timeline;    ///< Where the viewer has one.

    explicit Layout(Vec2 window_size, Dress dress = Dress::game);
};

/// The size of frames, bevels and shadows, in metres. It follows the board's, so that all boards look alike.
float trim_of(const Level& level);

/// From the board's metres to clip space. The board leans as the player tilts it, and shrinks if it must to
/// fit.
glm::mat4 board_to_clip(const Level& level, Tilt tilt, const Layout& layout);

Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout);

}  // namespace slosh
