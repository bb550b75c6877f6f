#pragma once

#include "slosh/core/vec.h"

namespace slosh {

/// A particle as it is seen from outside the solver, in metres and seconds.
struct Particle {
    Vec2 position;
    Vec2 velocity;
};

}  // namespace slosh
