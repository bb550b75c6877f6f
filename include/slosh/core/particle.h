#pragma once

#include "slosh/core/stuff.h"
#include "slosh/core/vec.h"

namespace slosh {

/// A particle as code outside the solver sees it. Units are metres and seconds.
struct Particle {
    Vec2 position{0};
    Vec2 velocity{0};
    float pressure = 0;  ///< As a fraction of the maximum pressure.
    Stuff stuff{};
};

}  // namespace slosh
