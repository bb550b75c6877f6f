#pragma once

#include "slosh/level/tilt.h"

#include <span>
#include <vector>

namespace slosh {

/// The tilt through time: linear between keys, and held before the first and after the last.
struct Script {
    struct Key {
        int tick;
        Tilt tilt;
    };
    std::vector<Key> keys;  ///< In order of time.

    Tilt at(int tick) const;
    bool ever_tilts() const;
    int last_tick() const { return keys.empty() ? 0 : keys.back().tick; }
};

/// The fastest that a script turns the board before `last_tick`, in degrees a second on either axis.
/// The board starts level, so a first key that is not counts as a jump.
double top_rate_of(const Script& script, const Level& level, int last_tick);

/// A script with few keys that gives, in every tick, exactly the gravity of these tilts.
Script script_through(std::span<const Tilt> tilts, const Level& level);

}  // namespace slosh
