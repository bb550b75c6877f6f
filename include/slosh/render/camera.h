#pragma once

#include "slosh/level/tilt.h"
#include "slosh/render/layout.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace slosh {

/// The size of frames, bevels and shadows, in metres. It follows the board's, so that all boards look alike.
float trim_of(const Level& level);

/// In pixels.
struct Framing {
    float scale;
    Vec2 centre;
};

/// For a board that reaches so far from its middle when it is level, and so far as it leans now.
Framing framing_of(const Layout& layout, Vec2 half, Vec2 reach);

glm::mat4 board_to_clip(const Framing& framing, const Layout& layout);

/// From the board's metres to clip space. The board leans as the player tilts it, and shrinks if it must, so
/// that all of `view` fits. By default that is the whole board.
glm::mat4 board_to_clip(const Level& level, Tilt tilt, const Layout& layout,
                        const std::optional<Box>& view = std::nullopt);

// The window's side of these is in pixels.
Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout);
Vec2 to_board(const glm::mat4& board_to_clip, Vec2 pixel, const Layout& layout);

}  // namespace slosh
