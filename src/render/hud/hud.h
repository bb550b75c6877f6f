#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/render/camera.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws the title, the goal gauge, the clock, the buttons and the banner.
void draw_hud(gfx::Canvas& canvas, const Layout& layout, const level::Level& level, const RenderState& state,
              const FrameOptions& options);

}  // namespace slosh::render
