#pragma once

#include "render/scenery/picture_cache.h"
#include "slosh/base/catalogue.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws a bubble beside each goal, which shows what it wants and how full it is. That of a goal that is out
/// of sight waits at the edge of the window, and points to it.
void draw_goal_bubbles(gfx::Canvas& canvas, PictureCache& pictures, const Layout& layout,
                       const glm::mat4& to_clip, const level::Level& level, const RenderState& state,
                       const Catalogue* pack);

}  // namespace slosh::render
