#pragma once

#include "slosh/level/limits.h"
#include "slosh/sim/rules.h"

#include <bitset>

namespace slosh::sim {

using TapSet = std::bitset<level::limits::machines>;

/// Returns the taps that can never pour again, because all the liquid that can still be had is too little to
/// switch them on. It errs on the player's side: a button, a clock or a body may do anything. `in_play`
/// counts the liquid that is not in a tap.
TapSet find_locked_taps(const Rules::Inputs& inputs, const GoalProgress& progress, int in_play);

}  // namespace slosh::sim
