#pragma once

#include "slosh/game/simulation.h"

#include <vector>

namespace slosh {

/// Snapshots at even steps through one run. They grow sparser to stay within their memory.
class Bookmarks {
public:
    Bookmarks(const Simulation& start, int first_stride, std::size_t memory);

    /// Keeps this tick if it is the next that is due.
    void offer(const Simulation& simulation);

    /// Restores the last bookmark up to `tick`, and returns true, unless to play on is as quick.
    bool jump_towards(int tick, Simulation& simulation) const;

private:
    int stride_;  ///< In ticks.
    std::size_t memory_;
    std::vector<Bytes> snapshots_;
};

}  // namespace slosh
