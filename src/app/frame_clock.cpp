#include "slosh/app/frame_clock.h"

#include "slosh/core/coupling.h"

#include <algorithm>

namespace slosh {

int FrameClock::advance(double seconds, double speed) {
    owed_ += speed * std::clamp<double>(seconds * ticks_per_second, 0, most_ticks);
    const int ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
}

}  // namespace slosh
