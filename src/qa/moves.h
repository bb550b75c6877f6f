#pragma once

#include "slosh/core/chance.h"
#include "slosh/level/script.h"
#include "surveyor.h"

namespace slosh {

/// The fastest that the solver turns the board, in degrees a second: a little under what the controls can.
inline constexpr double hand_rate = 80;

/// A key to follow `from`, in whole degrees and tenths of a second. The first tries go the survey's way, and
/// later ones stray ever further from it.
Script::Key propose_move(const Level& level, const Script::Key& from, const Survey& survey, int tries,
                         Chance& chance);

/// Leans all the way with the flow, as one pumps a swing. For a tank with a limit to its tilt.
Script::Key swing_move(const Level& level, const Script::Key& from, const Survey& survey);

/// A few long holds, to each side in turn. It takes a search where no survey would.
Script any_plan(const Level& level, Chance& chance);

}  // namespace slosh
