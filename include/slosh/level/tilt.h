#pragma once

#include "slosh/level/level.h"

namespace slosh {

/// How the board leans, in degrees. Positive x lowers the right side, and positive y the far one.
/// The side view has x alone.
using Tilt = DVec2;

Tilt within_limits(const Level& level, Tilt tilt);
Vec2 gravity_at(const Level& level, Tilt tilt);

/// The tick nearest to a time.
int ticks_in(double seconds);
double seconds_in(int ticks);

}  // namespace slosh
