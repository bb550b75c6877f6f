#pragma once

#include "slosh/game/bookmarks.h"

namespace slosh {

/// An earlier run, played again beside the game and never touching it.
class Ghost {
public:
    static constexpr int most_particles = 12'000;  ///< With more, a second game would cost frames.
    static constexpr std::size_t memory = 6'000'000;

    Ghost(Level level, Script script);

    /// Makes for this tick, with at most `effort` ticks of work. After a jump that may take a few calls.
    void follow(int tick, int effort);

    const Simulation& simulation() const { return simulation_; }

private:
    Simulation simulation_;
    Script script_;
    Bookmarks bookmarks_;
};

}  // namespace slosh
