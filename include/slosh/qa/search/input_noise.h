#pragma once

#include "slosh/level/replay/input_track.h"

#include <array>

namespace slosh::qa {

/// A model of how a player deviates from an input track. The default values change nothing.
struct InputNoise {
    double time_scale = 1;  ///< Multiplies the time of every key.
    double tilt_scale = 1;  ///< Multiplies the tilt of every key.
    level::Tilt bias{0};

    int scaled_tick(int tick) const;
    level::InputTrack apply(const level::InputTrack& track) const;

    /// Returns the tick by which a noisy copy must win, if the original must win within `within_ticks`.
    int deadline(int within_ticks) const;
};

inline constexpr std::size_t unsteady_count = 20;

/// Returns the noise of each unsteady copy, which is the same on every call. The values are spread evenly
/// over ±2% in time, ±3% in tilt and ±0.5° of bias.
std::array<InputNoise, unsteady_count> unsteady_noises();

}  // namespace slosh::qa
