#include "slosh/level/tilt.h"

#include "slosh/physics/common/coupling.h"

#include <cmath>

namespace slosh::level {

Tilt clamp_tilt(const Level& level, Tilt tilt) {
    if (level.view == View::side) tilt.y = 0;
    return level.turns_freely() ? tilt : glm::clamp(tilt, -level.max_tilt, level.max_tilt);
}

Vec2 gravity_at(const Level& level, Tilt tilt) {
    const SinCos across = sin_cos(to_radians(tilt.x));
    const double down = level.view == View::side ? -across.cos : sin_cos(to_radians(tilt.y)).sin;
    return DVec2(across.sin, down) * static_cast<double>(level.gravity);
}

int ticks_in(double seconds) {
    return static_cast<int>(std::floor(seconds * physics::ticks_per_second + 0.5));
}

double seconds_in(int ticks) {
    return static_cast<double>(ticks) / physics::ticks_per_second;
}

}  // namespace slosh::level
