#pragma once

#include "rig.h"
#include "slosh/qa/hands.h"

namespace slosh {

/// Returns the track without the keys that lie inside a hold, or that end the final hold. The tilt stays
/// exactly the same at every tick.
Script without_idle_keys(const Script& script);

/// Returns a track with fewer keys that still wins by `last_tick` under each of `noises`. The work has a
/// limit that does not depend on the machine, but `stop` may end it sooner.
Script pruned(Script script, int last_tick, std::span<const Hand> hands, Rig& rig,
              const std::function<bool()>& stop);

}  // namespace slosh
