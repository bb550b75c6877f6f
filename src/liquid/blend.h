#pragma once

#include "slosh/liquid/liquid.h"
#include "units.h"

namespace slosh {

/// The properties of each material, in solver units. The kernels index the tables by a particle's material.
struct Blend {
    /// No two masses are equal, so one comparison tells whether two neighbours are the same material.
    ByKind<float> mass{};
    ByKind<float> softness{};  ///< A factor on the pressure.
    ByKind<float> least_pressure{};
    ByKind<float> viscosity{};  ///< Already multiplied by the mass, as is `tension`.
    ByKind<float> tension{};
    ByKind<float> gravity{};  ///< A factor on gravity.
    ByKind<float> drag{};
    ByKind<float> wall_drag{};
    ByKind<float> cling{};

    /// `step_scale` is the minimum number of substeps divided by the current number.
    Blend(const ByKind<Material>& materials, bool from_above, const Units& units, float share);
};

}  // namespace slosh
