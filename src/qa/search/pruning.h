#pragma once

#include "qa/search/simulation_pool.h"
#include "slosh/qa/search/input_noise.h"

namespace slosh::qa {

/// Returns the track without the keys that lie inside a hold, or that end the final hold. The tilt stays
/// exactly the same at every tick.
level::InputTrack without_redundant_keys(const level::InputTrack& track);

/// Returns a track with fewer keys that still wins by `last_tick` under each of `noises`. The work has a
/// limit that does not depend on the machine, but `stop` may end it sooner.
level::InputTrack prune_track(level::InputTrack track, int last_tick, std::span<const InputNoise> noises,
                              SimulationPool& pool, const std::function<bool()>& stop);

}  // namespace slosh::qa
