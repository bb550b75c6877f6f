#pragma once

#include "slosh/game/bookmarks.h"

namespace slosh {

/// An earlier run that is replayed beside the current one, and does not interact with it.
class Ghost {
public:
    static constexpr int most_particles = 12'000;  ///< With more, a second simulation would drop frames.
    static constexpr std::size_t memory = 6'000'000;

    Ghost(Level level, Script script);

    /// Advances towards `tick`, simulating at most `max_ticks` ticks. After a jump, this may take several
    /// calls.
    void follow(int tick, int effort);

    const Simulation& simulation() const { return simulation_; }

private:
    Simulation simulation_;
    Script script_;
    Bookmarks bookmarks_;
};

}  // namespace slosh
