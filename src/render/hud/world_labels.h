#pragma once

#include "render/scenery/picture_cache.h"
#include "slosh/render/render_state.h"

// These overlays tell the player where to look.

namespace slosh::render {

/// Draws the goals' labels, arrows to off-screen goals, a ring at the prompt's position, and the drag
/// gesture.
void draw_world_labels(gfx::Canvas& canvas, PictureCache& pictures, const Layout& layout,
                       const glm::mat4& to_clip, const level::Level& level, const RenderState& state,
                       const FrameOptions& options);

}  // namespace slosh::render
