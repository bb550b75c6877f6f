#pragma once

#include "slosh/sim/rules.h"

namespace slosh::app {

/// Records when liquid was lost, to find how far back a rewind must go to undo a loss.
class SpillLog {
public:
    /// Records the particles that were lost in this tick.
    void add(int tick, int particles);

    /// Discards everything after this tick.
    void truncate(int tick);

    /// Returns a tick before the spill that lost the level at `loss_tick`. If play from the last answer led
    /// straight to another spill, this answer is earlier than that one.
    int choose_tick_before_spill(int loss_tick, const sim::GoalProgress& progress);

private:
    struct Loss {
        int tick;
        int particles;
    };

    std::vector<Loss> losses_;
    std::optional<int> last_answer_;
};

}  // namespace slosh::app
