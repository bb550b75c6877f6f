#pragma once

#include "slosh/core/chance.h"
#include "slosh/level/script.h"
#include "surveyor.h"

namespace slosh {

/// The fastest that the search turns the board, in degrees per second. The controls are a little faster.
inline constexpr double hand_rate = 80;

/// Returns a key to follow `from`, in whole degrees and tenths of a second. The first tries follow the
/// evaluation's heading, and later ones are more and more random.
Script::Key propose_move(const Level& level, const Script::Key& from, const Survey& survey, int tries,
                         Chance& chance);

/// Returns a key that tilts far in the direction of the flow, to build up a wave. It is for a tank whose tilt
/// is limited.
Script::Key swing_move(const Level& level, const Script::Key& from, const Survey& survey);

/// Returns a few long random holds, on alternate sides. They reach states that the heuristic would avoid.
Script any_plan(const Level& level, Chance& chance);

}  // namespace slosh
