#pragma once

#include "slosh/level/tilt.h"
#include "slosh/render/hud/layout.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace slosh::render {

/// Returns how wide a view must be to show all of the liquid, when it lies in one pool.
float liquid_view_side(const level::Level& level);

/// Returns about how much of the board a player sees at once. That is all of an ordinary board, and of one
/// that is full of liquid.
Vec2 usual_view_size(const level::Level& level);

/// Returns the unit for frames, badges, bevels and shadows, in metres. It grows with the usual view, so that
/// they have the same size on the screen in all levels.
float style_scale_of(const level::Level& level);

/// Returns whether a wide tray is turned anticlockwise by a quarter, to fill an upright screen. The 3D view
/// never turns it.
bool is_turned(const level::Level& level, const Layout& layout);

/// Returns the size of the viewport in points, along the board's own axes.
Vec2 viewport_for(const level::Level& level, const Layout& layout, bool in_3d);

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
                        const std::optional<Aabb>& view = std::nullopt, double pitch = 0);

// These convert between board space (metres) and window space (pixels).
Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout);
Vec2 to_board(const glm::mat4& board_to_clip, Vec2 pixel, const Layout& layout);

}  // namespace slosh::render
