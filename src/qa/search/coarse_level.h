#pragma once

#include "slosh/level/level.h"

namespace slosh::qa {

/// Returns the level with fewer and larger particles, or cells, and simpler outlines, so that it simulates
/// faster. Most plans that hold each tilt for a while have the same result in both.
level::Level coarsened(level::Level level, int particles);

/// Returns the cost of a tick, as a number of particles.
double work_per_tick(const level::Level& level);

}  // namespace slosh::qa
