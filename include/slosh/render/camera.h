#pragma once

#include "slosh/level/tilt.h"
#include "slosh/render/hud/layout.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace slosh::render {

/// Returns the unit for frames, bevels and shadows, in metres. It grows with the board, so that boards of all
/// sizes look alike.
float style_scale_of(const level::Level& level);

/// The scale and position of the board in the window, in pixels.
struct Framing {
    float scale;
    Vec2 centre;
};

/// Fits a board into the layout's viewports. The half extents are those of the board when it is level, and of
/// its projection at the current tilt.
Framing fit_framing(const Layout& layout, Vec2 half_extent, Vec2 tilted_half_extent);

glm::mat4 board_to_clip(const Framing& framing, const Layout& layout);

/// Returns the transform from board space (metres) to clip space. The board leans as the player tilts it, and
/// shrinks if it must so that all of `view` fits. By default, `view` is the whole board.
glm::mat4 board_to_clip(const level::Level& level, level::Tilt tilt, const Layout& layout,
                        const std::optional<Aabb>& view = std::nullopt);

// These convert between board space (metres) and window space (pixels).
Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout);
Vec2 to_board(const glm::mat4& board_to_clip, Vec2 pixel, const Layout& layout);

}  // namespace slosh::render
