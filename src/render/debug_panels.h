#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

namespace slosh {

/// The graph of frame times, the time of each stage, and the counts of particles.
void draw_profile(Canvas& canvas, Vec2 corner, const Profile& profile, const Census& census);

/// Says what a debug view's colours mean. `corner` is its top right one.
void draw_legend(Canvas& canvas, Vec2 corner, const Moment& moment);

}  // namespace slosh
