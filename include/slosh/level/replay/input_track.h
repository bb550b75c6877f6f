#pragma once

#include "slosh/level/tilt.h"

#include <span>
#include <vector>

namespace slosh::level {

/// A track of tilt keyframes. The tilt is interpolated linearly between keys, and is constant before the
/// first key and after the last.
struct InputTrack {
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
double max_tilt_rate(const InputTrack& track, const Level& level, int last_tick);

/// Returns a track with few keys that gives exactly the same gravity as `tilts` in every tick.
InputTrack fit_input_track(std::span<const Tilt> tilts, const Level& level);

}  // namespace slosh::level
