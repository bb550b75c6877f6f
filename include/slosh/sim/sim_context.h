#pragma once

#include "slosh/level/level.h"
#include "slosh/physics/particles/liquid.h"
#include "slosh/physics/rigid/bodies.h"
#include "slosh/sim/flood/flood.h"

namespace slosh::sim {

/// References to the parts of the simulation that machines act on.
struct SimContext {
    const level::Level& level;
    physics::Liquid& liquid;
    physics::Bodies& bodies;
    std::optional<Flood>& flood;
    geometry::Terrain* sand;  ///< This is null in a level that has none.

    /// Returns the number of particles on the board, or their equivalent in ink.
    int count() const { return flood ? flood->count() : liquid.count(); }
};

}  // namespace slosh::sim
