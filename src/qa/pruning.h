#pragma once

#include "rig.h"
#include "slosh/qa/hands.h"

namespace slosh {

/// Less the keys in the middle of a hold, or at its end if it lasts. The tilt is exactly the same.
Script without_idle_keys(const Script& script);

/// A script with fewer keys that still wins by `last_tick` in each of these hands. The work has a bound that
/// does not depend on the machine; `stop` may end it sooner.
Script pruned(Script script, int last_tick, std::span<const Hand> hands, Rig& rig,
              const std::function<bool()>& stop);

}  // namespace slosh
