#pragma once

#include "slosh/level/script.h"

namespace slosh {

/// Plays a track to the level's end, then turns gravity through a full circle, ignoring the level's
/// `max_tilt`. Returns the number of particles that never move.
int count_stuck(const Level& level, const Script& script, int last_tick);

}  // namespace slosh
