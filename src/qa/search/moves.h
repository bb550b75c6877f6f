#pragma once

#include "qa/search/heuristic.h"
#include "slosh/base/rng.h"
#include "slosh/level/replay/input_track.h"

namespace slosh::qa {

/// Returns a key to follow `from`, in whole degrees and tenths of a second. The first tries follow the
/// evaluation's heading, and later ones are more and more random.
level::InputTrack::Key propose_move(const level::Level& level, const level::InputTrack::Key& from,
                                    const Evaluation& evaluation, int tries, Rng& rng);

/// Returns a key that begins a long hold. For one `seed`, the first tries cover all directions at full
/// strength, and later ones are random.
level::InputTrack::Key propose_hold(const level::Level& level, const level::InputTrack::Key& from,
                                    const Evaluation& evaluation, int tries, std::uint64_t seed, Rng& rng);

/// Returns a key that tilts far in the direction of the flow, to build up a wave. It is for a tank whose tilt
/// is limited.
level::InputTrack::Key swing_move(const level::Level& level, const level::InputTrack::Key& from,
                                  const Evaluation& evaluation);

/// Returns a few long random holds, on alternate sides. They reach states that the heuristic would avoid.
level::InputTrack random_plan(const level::Level& level, Rng& rng);

}  // namespace slosh::qa
