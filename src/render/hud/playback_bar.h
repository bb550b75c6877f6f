#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws the replay viewer's timeline and status text.
void draw_playback_bar(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options,
                       level::Tilt tilt, level::View view);

}  // namespace slosh::render
