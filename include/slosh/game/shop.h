#pragma once

#include "slosh/game/flood.h"
#include "slosh/level/level.h"
#include "slosh/liquid/liquid.h"
#include "slosh/rigid/bodies.h"

namespace slosh {

/// References to the parts of the simulation that machines act on.
struct Shop {
    const Level& level;
    Liquid& liquid;
    Bodies& bodies;
    std::optional<Flood>& flood;
};

}  // namespace slosh
