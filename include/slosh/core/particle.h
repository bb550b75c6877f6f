#pragma once

#include "slosh/core/stuff.h"
#include "slosh/core/vec.h"

namespace slosh {

/// A particle as it is seen from outside the solver, in metres and seconds.
struct Particle {
    Vec2 position{0};
    Vec2 velocity{0};
    float pressure = 0;  ///< As a share of the most that there can be.
    Stuff stuff{};
};

}  // namespace slosh
