#pragma once

#include "slosh/liquid/liquid.h"
#include "units.h"

namespace slosh {

/// What tells the liquids apart, in the solver's units. The kernels look each particle up by its kind.
struct Blend {
    ByKind<float> mass{};  ///< No two are quite equal, so one comparison finds whether neighbours are alike.
    ByKind<float> softness{};  ///< Scales pressure.
    ByKind<float> least_pressure{};
    ByKind<float> viscosity{};  ///< These two are multiplied by the mass.
    ByKind<float> tension{};
    ByKind<float> gravity{};  ///< A share of it.
    ByKind<float> drag{};
    ByKind<float> wall_drag{};
    ByKind<float> cling{};

    /// `share` is the fewest substeps over the present number.
    Blend(const ByKind<Material>& materials, bool from_above, const Units& units, float share);
};

}  // namespace slosh
