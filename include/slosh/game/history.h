#pragma once

#include "slosh/game/simulation.h"

#include <deque>
#include <vector>

namespace slosh {

/// The past of a game, so that it can run backwards.
///
/// Each of the last ticks has a snapshot. Before them only the first of each stretch has, with the tilts that
/// followed. While one stretch is being unwound, the one before it is played again, a tick for a tick. So a
/// step back never costs much more than a step forward did.
class History {
public:
    /// With a ghost's, it stays under 64 MB.
    static constexpr std::size_t usual_memory = 56'000'000;

    /// It starts at this state. When `memory` bytes are full, it forgets its oldest ticks.
    History(const Simulation& simulation, Tilt tilt, std::size_t memory = usual_memory);

    /// For after each tick.
    void add(const Simulation& simulation, Tilt tilt);

    /// Takes the simulation to the very state that it had a tick ago. Returns false if that is forgotten.
    bool step_back(Simulation& simulation);

    /// The one that led to the present state.
    Tilt tilt() const { return recent_.back().tilt; }

    /// How far back it can go.
    int ticks() const;
    std::size_t bytes() const;

private:
    struct Frame {
        Bytes snapshot;
        Tilt tilt;
    };

    struct Stretch {
        Bytes first;
        std::vector<Tilt> tilts;  ///< That led to each of its ticks.

        std::size_t bytes() const;
    };

    Frame frame_of(const Simulation& simulation, Tilt tilt);
    void thin_out();
    void play_again(Simulation& simulation);

    std::size_t memory_;
    std::size_t stride_;  ///< The ticks in a stretch.
    std::size_t largest_ = 0;
    std::size_t old_bytes_ = 0;
    std::deque<Stretch> old_;
    std::vector<Frame> coming_;  ///< As much of the last stretch as has been played again.
    std::deque<Frame> recent_;
};

}  // namespace slosh
