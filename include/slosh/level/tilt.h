#pragma once

#include "slosh/level/level.h"

namespace slosh::level {

/// The lean of the board, in degrees. Positive x lowers the right side, and positive y lowers the far side.
/// The side view uses only x.
using Tilt = DVec2;

Tilt clamp_tilt(const Level& level, Tilt tilt);
Vec2 gravity_at(const Level& level, Tilt tilt);

/// Returns the tick that is nearest to a time.
int ticks_in(double seconds);
double seconds_in(int ticks);

}  // namespace slosh::level
