#pragma once

#include "slosh/render/moment.h"

#include <chrono>

namespace slosh {

/// Adds up the time spent in each stage of a frame.
class Profiler final : public Stopwatch {
public:
    /// Restarts the timer. The time since the last stage ended is not counted.
    void start() { last_ = Clock::now(); }

    void lap(Stage ended) override;

    /// Returns the totals so far, in milliseconds, and resets them.
    StageTimes take();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    StageTimes sums_{};
};

}  // namespace slosh
