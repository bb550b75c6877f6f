#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

namespace slosh {

/// Draws the graph of frame times, the time of each stage, and the particle counts.
void draw_profile(Canvas& canvas, Vec2 corner, const Profile& profile, const Census& census);

/// Draws the legend of a debug view's colours. `corner` is the legend's top right corner.
void draw_legend(Canvas& canvas, Vec2 corner, const Moment& moment);

}  // namespace slosh
