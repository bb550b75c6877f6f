#pragma once

#include "slosh/render/render_state.h"

#include <chrono>

namespace slosh::app {

/// Adds up the time spent in each stage of a frame.
class Profiler final : public ProfileSink {
public:
    /// Restarts the timer. The time since the last stage ended is not counted.
    void start() { last_ = Clock::now(); }

    void end_stage(Stage ended) override;

    /// Returns the totals so far, in milliseconds, and resets them.
    render::StageTimes take();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    render::StageTimes sums_{};
};

}  // namespace slosh::app
