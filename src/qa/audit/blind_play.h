#pragma once

#include "slosh/level/replay/input_track.h"
#include "slosh/sim/simulation.h"

#include <string>

namespace slosh::qa {

/// What a player might do with eyes shut.
struct BlindPlay {
    std::string description;  ///< Such as "rocking 30° for 4 s each way".
    level::InputTrack track;
};

/// Returns a family of blind plays that last for `ticks`: rocking, circling or turning round, and random
/// walks. Where the level allows, most of them also press everything, cut every rope and dig straight down.
/// The simulation must be at its start.
std::vector<BlindPlay> blind_plays(const sim::Simulation& simulation, int ticks, std::uint64_t seed);

}  // namespace slosh::qa
