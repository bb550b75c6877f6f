#pragma once

#include "slosh/level/script.h"

#include <array>

namespace slosh {

/// How a player strays from a script. By default, not at all.
struct Hand {
    double pace = 1;  ///< Multiplies every time,
    double size = 1;  ///< and this every tilt.
    Tilt bias{0};

    int time_of(int tick) const;
    Script copy(const Script& script) const;

    /// When a copy must have won, if the script is allowed so long.
    int deadline(int within_ticks) const;
};

inline constexpr std::size_t unsteady_count = 20;

/// Always the same. Between them they span pace ±2%, size ±3% and bias ±0.5° evenly.
std::array<Hand, unsteady_count> unsteady_hands();

}  // namespace slosh
