#pragma once

#include "slosh/game/simulation.h"

#include <deque>
#include <vector>

namespace slosh {

/// Stores the past of a simulation, so that the player can rewind it.
///
/// Each recent tick has a snapshot. Older ticks are grouped in segments, which keep only their first snapshot
/// and the tilts. While the player rewinds through one segment, the segment before it is simulated again, one
/// tick for each step back. So a step back never costs much more than a step forward.
class History {
public:
    /// Together with a ghost's keyframes, this stays under 64 MB.
    static constexpr std::size_t usual_memory = 56'000'000;

    /// Starts at the simulation's current state. When `memory_budget` bytes are used, the oldest ticks are
    /// dropped.
    History(const Simulation& simulation, Tilt tilt, std::size_t memory = usual_memory);

    /// Call this after each tick.
    void add(const Simulation& simulation, Tilt tilt);

    /// Restores the exact state of one tick ago. Returns false if that state is no longer stored.
    bool step_back(Simulation& simulation);

    /// Returns the tilt that led to the current state.
    Tilt tilt() const { return recent_.back().tilt; }

    /// Returns how many ticks can be rewound.
    int ticks() const;
    std::size_t bytes() const;

private:
    struct Frame {
        Bytes snapshot;
        Tilt tilt;
    };

    struct Stretch {
        Bytes first;
        std::vector<Tilt> tilts;  ///< The tilt that led to each tick of the segment.

        std::size_t bytes() const;
    };

    Frame frame_of(const Simulation& simulation, Tilt tilt);
    void thin_out();
    void play_again(Simulation& simulation);

    std::size_t memory_;
    std::size_t stride_;  ///< The number of ticks in a segment.
    std::size_t largest_ = 0;
    std::size_t old_bytes_ = 0;
    std::deque<Stretch> old_;
    std::vector<Frame> coming_;  ///< The frames of the newest segment that have been simulated again.
    std::deque<Frame> recent_;
};

}  // namespace slosh
