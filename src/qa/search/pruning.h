#pragma once

#include "qa/search/search_model.h"

namespace slosh::qa {

struct PrunedTrack {
    level::InputTrack track;  ///< Its last key is not before the win.
    double work;
};

enum class Pruning : std::uint8_t { actions, holds, holds_and_keys };

/// Drops actions, holds and keys from a track that wins at its last key, while it still meets the aim in a
/// steady hand. The work has a limit that does not depend on the machine, but the problem's `stop` may end it
/// sooner.
PrunedTrack prune_track(const level::InputTrack& track, Pruning pruning, const Problem& problem,
                        SimulationPool& pool);

}  // namespace slosh::qa
