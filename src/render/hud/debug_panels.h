#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws the graph of frame times, the time of each stage, and the particle counts.
void draw_profile(gfx::Canvas& canvas, Vec2 corner, const FrameProfile& profile, const physics::Stats& stats);

/// Draws the legend of a debug view's colours. `corner` is the legend's top right corner.
void draw_legend(gfx::Canvas& canvas, Vec2 corner, const RenderState& state);

}  // namespace slosh::render
