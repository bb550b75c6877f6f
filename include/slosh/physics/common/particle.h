#pragma once

#include "slosh/base/float4.h"
#include "slosh/base/vec.h"
#include "slosh/physics/common/particle_material.h"

namespace slosh::physics {

/// A particle as code outside the solver sees it. Units are metres and seconds.
struct Particle {
    Vec2 position{0};
    Vec2 velocity{0};
    float pressure = 0;  ///< As a fraction of the maximum pressure.
    ParticleMaterial material{};

    /// Returns the position and then the velocity.
    Float4 state() const { return Float4{position.x, position.y, velocity.x, velocity.y}; }
};

}  // namespace slosh::physics
