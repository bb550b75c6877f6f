#pragma once

#include "slosh/level/tilt.h"

#include <span>
#include <vector>

namespace slosh {

/// A track of tilt keyframes. The tilt is interpolated linearly between keys, and is constant before the
/// first key and after the last.
struct Script {
    struct Key {
        int tick;
        Tilt tilt;
    };
    std::vector<Key> keys;  ///< Sorted by tick.

    Tilt at(int tick) const;
    bool ever_tilts() const;
    int last_tick() const { return keys.empty() ? 0 : keys.back().tick; }
};

/// Returns the fastest rate at which a track turns the board before `last_tick`, in degrees per second on
/// either axis. The board starts level, so a tilted first key counts as a jump.
double top_rate_of(const Script& script, const Level& level, int last_tick);

/// Returns a track with few keys that gives exactly the same gravity as `tilts` in every tick.
Script script_through(std::span<const Tilt> tilts, const Level& level);

}  // namespace slosh
