#include "physics/particles/solver/substep_count.h"

#include "physics/particles/solver_units.h"

#include <algorithm>

namespace slosh::physics {

int substeps_for(const LiquidWorldDef& def) {
    // Up to mercury's density of 3, the coarse pressure takes the weight soon enough.
    float density_factor = 1;
    for (MaterialId material_id = 0; material_id < materials::stone; ++material_id) {
        if (has_material(def.material_set, material_id))
            density_factor = std::max(density_factor, def.materials[material_id].density / 3);
    }
    // The cohesion field and fans act on shallow liquid, so they count for less than gravity.
    const float gravity =
        std::max({def.gravity * density_factor, def.top_down ? 0.4f * tray_tuning.cohesion : 0,
                  0.4f * def.max_zone_acceleration});
    int substeps = tuning.min_substeps;
    const auto too_few = [&](const SolverUnits& units) {
        return gravity > tuning.max_gravity * units.acceleration() ||
               def.max_drive_speed > tuning.max_driven_move * units.speed();
    };
    while (too_few(SolverUnits(def.spacing, substeps))) ++substeps;
    return substeps;
}

}  // namespace slosh::physics
