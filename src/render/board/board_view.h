#pragma once

#include "slosh/level/level.h"
#include "slosh/render/hud/layout.h"

#include <glm/mat4x4.hpp>

namespace slosh::render {

/// Returns the transform that makes a box fill the viewport.
glm::mat4 fit_to_clip(const Aabb& box);

/// What one frame sees of the board. Lengths are in metres.
struct BoardView {
    glm::mat4 to_clip{1};
    Aabb visible;        ///< The bounds of the window on the board, with a margin for shadows and refraction.
    Aabb in_world;       ///< The same, but it does not stop at the board's edge.
    float diagonal = 0;  ///< Of the window. `visible` is no larger at any tilt.
    float pixel_size = 0;  ///< In the middle of `visible`.

    BoardView() = default;
    BoardView(const glm::mat4& board_to_clip, const Layout& layout, const level::Level& level);

    /// Returns the view with `in_world` in place of `visible`.
    BoardView of_world() const;
};

}  // namespace slosh::render
