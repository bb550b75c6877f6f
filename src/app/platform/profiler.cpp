#include "slosh/app/platform/profiler.h"

#include <utility>

namespace slosh::app {

void Profiler::end_stage(Stage ended) {
    const Clock::time_point now = Clock::now();
    sums_.at(static_cast<std::size_t>(ended)) +=
        std::chrono::duration<double, std::milli>(now - last_).count();
    last_ = now;
}

render::StageTimes Profiler::take() {
    return std::exchange(sums_, {});
}

}  // namespace slosh::app
