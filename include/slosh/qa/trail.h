#pragma once

#include "slosh/level/replay_writer.h"

#include <functional>

namespace slosh {

/// Where the liquid went in one run.
struct FlowTrace {
    struct Streak {
        Segment way;
        float when;  ///< From 0 to 1.
    };

    struct Spot {
        Vec2 at;
        float share;  ///< Of all the liquid.
    };

    std::vector<Streak> streaks;
    std::vector<Spot> drained;
    std::vector<Spot> stranded;  ///< Nearly still at the end, and in no goal.
    Take take;
    int ticks = 0;
};

/// Plays a script to the level's end or to `last_tick`. None if `stop`, which is asked at every tick, says
/// so.
std::optional<FlowTrace> trail_of(const Level& level, const Script& script, int last_tick,
                                  const std::function<bool()>& stop);

}  // namespace slosh
