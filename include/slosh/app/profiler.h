#pragma once

#include "slosh/render/moment.h"

#include <chrono>

namespace slosh {

/// Adds up the time of each stage.
class Profiler final : public Stopwatch {
public:
    /// The time since the last lap belongs to no stage.
    void start() { last_ = Clock::now(); }

    void lap(Stage ended) override;

    /// The sums so far, which then start again.
    StageTimes take();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    StageTimes sums_{};
};

}  // namespace slosh
