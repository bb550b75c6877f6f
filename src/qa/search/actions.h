#pragma once

#include "qa/search/heuristic.h"
#include "slosh/base/rng.h"
#include "slosh/level/replay/input_track.h"

namespace slosh::qa {

/// Adds the commands that move the spade along a line from `tick`, at the speed of a finger.
void add_dig(level::InputTrack& track, int tick, std::vector<Vec2> line);

/// Returns a stroke across a rope as it now hangs.
level::Cut cut_across(const sim::Simulation& simulation, std::size_t rope, float length);

/// May add a dig, a press, a release or a cut at the track's last key, which the simulation has reached.
/// Returns whether it did. Most digs follow the way from the liquid to its target.
bool add_random_action(level::InputTrack& track, const sim::Simulation& simulation,
                       const Heuristic& heuristic, const Evaluation& evaluation, Rng& rng);

}  // namespace slosh::qa
