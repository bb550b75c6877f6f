#pragma once

#include "physics/particles/solver_units.h"
#include "slosh/physics/particles/liquid.h"

namespace slosh::physics {

/// The properties of each material, in solver units. The kernels index the tables by a particle's material.
struct MaterialTable {
    /// No two masses are equal, so one comparison tells whether two neighbours are the same material.
    PerMaterial<float> mass{};
    PerMaterial<float> pressure_scale{};     ///< A factor on the pressure.
    PerMaterial<float> pressure_response{};  ///< To the coarse pressure: the inverse mass, or 0 for a gas.
    PerMaterial<float> unloaded_density{};   ///< Cohesion raises it above the rest density.
    PerMaterial<float> min_pressure{};
    PerMaterial<float> viscosity{};  ///< Already multiplied by the mass, as is `tension`.
    PerMaterial<float> tension{};
    PerMaterial<float> gravity_scale{};  ///< A factor on gravity.
    PerMaterial<float> drag{};
    PerMaterial<float> wall_drag{};
    PerMaterial<float> adhesion{};

    MaterialTable(const PerMaterial<Material>& materials, bool top_down, const SolverUnits& units);
};

}  // namespace slosh::physics
