#include "render/board/board_view.h"

#include "slosh/geometry/outline.h"
#include "slosh/render/camera.h"
#include "slosh/render/scenery/place.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace slosh::render {

glm::mat4 fit_to_clip(const Aabb& box) {
    return glm::ortho(box.low.x, box.high.x, box.low.y, box.high.y);
}

BoardView::BoardView(const glm::mat4& board_to_clip, const Layout& layout, const level::Level& level)
    : to_clip(board_to_clip) {
    const float margin = 1.5f * style_scale_of(level);
    const Aabb limits = level.board().expanded(margin);
    const Aabb world = world_extent(level);
    for (const Vec2 corner : geometry::corners_of({Vec2(0), layout.window})) {
        const Vec2 point = to_board(to_clip, corner, layout);
        visible.add(point);
        // A corner of the window may lie beyond the horizon of a tilted tray.
        if ((to_clip * glm::vec4(point, 0, 1)).w > 0) continue;
        visible.add(world);
    }
    in_world = {glm::clamp(visible.low, world.low, world.high),
                glm::clamp(visible.high, world.low, world.high)};
    visible = {glm::clamp(visible.low - margin, limits.low, limits.high),
               glm::clamp(visible.high + margin, limits.low, limits.high)};
    const float step = 0.001f * glm::length(limits.size());
    pixel_size = step / std::max(glm::distance(to_window(to_clip, visible.centre(), layout),
                                               to_window(to_clip, visible.centre() + Vec2(step, 0), layout)),
                                 1e-6f);
    diagonal = std::max({pixel_size * glm::length(layout.window), visible.size().x, visible.size().y});
}

BoardView BoardView::of_world() const {
    BoardView view = *this;
    view.visible = in_world;
    view.diagonal = std::max({diagonal, in_world.size().x, in_world.size().y});
    return view;
}

}  // namespace slosh::render
