#include "slosh/app/platform/frame_clock.h"

#include "slosh/physics/common/coupling.h"

#include <algorithm>

namespace slosh::app {

int FrameClock::advance(double seconds, double speed) {
    accumulator_ += speed * std::clamp<double>(seconds * physics::ticks_per_second, 0, max_ticks);
    const int ticks = static_cast<int>(accumulator_);
    accumulator_ -= ticks;
    return ticks;
}

}  // namespace slosh::app
