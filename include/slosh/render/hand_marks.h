#pragma once

#include "slosh/sim/simulation.h"

#include <vector>

namespace slosh::render {

/// The digging and cutting of the last few ticks. It shows what a player, a hint or a ghost is doing.
class HandMarks {
public:
    static constexpr int lifetime_ticks = 18;

    struct Mark {
        Segment line;
        int tick;
        bool is_cut;
    };

    /// Call this after each tick, and after each jump in time.
    void update(const sim::Simulation& simulation);

    /// The newest is last.
    std::span<const Mark> all() const { return marks_; }

private:
    std::vector<Mark> marks_;
};

}  // namespace slosh::render
