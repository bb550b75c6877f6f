#pragma once

#include "slosh/level/replay/replay_writer.h"
#include "slosh/qa/audit/loss_ledger.h"
#include "slosh/sim/rewind/recording.h"

#include <functional>

namespace slosh::qa {

/// A record of where the liquid went in one run.
struct FlowTrace {
    struct Streak {
        Segment segment;
        float time;  ///< From 0 at the run's start to 1 at its end.
    };

    struct Cluster {
        Vec2 centre;
        float fraction;  ///< As a fraction of all the liquid.
    };

    std::vector<Streak> streaks;
    std::vector<Loss> losses;
    int particles = 0;              ///< At the start.
    std::vector<Cluster> stranded;  ///< Liquid that ends almost at rest, outside every goal.
    level::RecordedRun run;
    int ticks = 0;
    std::vector<sim::SavedRun> states;  ///< Some moments of the run, evenly spaced.

    /// Returns the last state before moving liquid comes within `reach` of a point, or null if it never does.
    const sim::SavedRun* state_before(Vec2 point, float reach) const;
};

/// Plays a track until the level ends or `last_tick` is reached. `stop` is polled at every tick, and the
/// result is empty if it returns true.
std::optional<FlowTrace> trace_flow(const level::Level& level, const level::InputTrack& track, int last_tick,
                                    const std::function<bool()>& stop);

}  // namespace slosh::qa
