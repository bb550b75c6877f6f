#include "render/view3d/board_depth.h"

#include "render/board/board_style.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh::render {

BoardDepth::BoardDepth(const level::Level& level)
    : style_scale(style_scale_of(level)),
      frame(level.board().expanded(style_scale)),
      wall_depth((level.view == level::View::side ? 5.4f : 1.9f) * style_scale),
      max_z(wall_depth + 0.7f * style_scale),
      liquid_middle(level.view == level::View::side ? (wall_depth - 0.35f * style_scale) / 2 : 0),
      max_half_thickness(level.view == level::View::side ? liquid_middle + 0.6f * style_scale
                                                         : 1.15f * style_scale),
      liquid_front(wall_depth - 0.35f * style_scale) {
    if (level.view == level::View::side) return;
    // A ball sticks out above a tray. The height is limited, so a very large ball is flattened.
    for (const level::Body& body : level.bodies)
        max_z = std::max(max_z, std::min(2.1f * ball_radius_of(body).value_or(0), 7 * style_scale));
}

}  // namespace slosh::render
