#pragma once

#include "slosh/level/script.h"

#include <array>

namespace slosh {

/// A model of how a player deviates from an input track. The default values change nothing.
struct Hand {
    double pace = 1;  ///< Multiplies the time of every key.
    double size = 1;  ///< Multiplies the tilt of every key.
    Tilt bias{0};

    int time_of(int tick) const;
    Script copy(const Script& script) const;

    /// Returns the tick by which a noisy copy must win, if the original must win within `within_ticks`.
    int deadline(int within_ticks) const;
};

inline constexpr std::size_t unsteady_count = 20;

/// Returns the noise of each unsteady copy, which is the same on every call. The values are spread evenly
/// over ±2% in time, ±3% in tilt and ±0.5° of bias.
std::array<Hand, unsteady_count> unsteady_hands();

}  // namespace slosh
