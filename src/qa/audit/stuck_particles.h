#pragma once

#include "slosh/level/replay/input_track.h"

namespace slosh::qa {

/// Plays a track to the level's end, then turns gravity through a full circle, ignoring the level's
/// `max_tilt`. Returns the number of particles that never move.
int count_stuck(const level::Level& level, const level::InputTrack& track, int last_tick);

}  // namespace slosh::qa
