#pragma once

#include "slosh/physics/particles/liquid.h"

namespace slosh::physics {

/// Returns the number of substeps in each tick. Strong forces and fast machines need more.
int substeps_for(const LiquidWorldDef& def);

}  // namespace slosh::physics
