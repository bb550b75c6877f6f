#pragma once

#include "slosh/level/replay_writer.h"

#include <functional>

namespace slosh {

/// A record of where the liquid went in one run.
struct FlowTrace {
    struct Streak {
        Segment way;
        float when;  ///< From 0 at the run's start to 1 at its end.
    };

    struct Spot {
        Vec2 at;
        float share;  ///< As a fraction of all the liquid.
    };

    std::vector<Streak> streaks;
    std::vector<Spot> drained;
    std::vector<Spot> stranded;  ///< Liquid that ends almost at rest, outside every goal.
    Take take;
    int ticks = 0;
};

/// Plays a track until the level ends or `last_tick` is reached. `stop` is polled at every tick, and the
/// result is empty if it returns true.
std::optional<FlowTrace> trail_of(const Level& level, const Script& script, int last_tick,
                                  const std::function<bool()>& stop);

}  // namespace slosh
