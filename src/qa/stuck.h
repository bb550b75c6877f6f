#pragma once

#include "slosh/level/script.h"

namespace slosh {

/// Plays a script to the level's end, then pulls the liquid every way in turn, whatever the level's
/// `max_tilt`. Returns the number of particles that never stir.
int count_stuck(const Level& level, const Script& script, int last_tick);

}  // namespace slosh
