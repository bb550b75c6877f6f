#include "blend.h"

#include <algorithm>

namespace slosh {

Blend::Blend(const ByKind<Material>& materials, bool from_above, const Units& units, float share) {
    const float tray = from_above ? 1 : 0;
    for (std::size_t kind = 0; kind < materials.size(); ++kind) {
        const Material& material = materials[kind];
        const float thickness = material.viscosity;
        mass[kind] = material.density;
        // The kernels tell materials apart by their mass, so each mass must be unique.
        while (std::find(mass.begin(), mass.begin() + kind, mass[kind]) != mass.begin() + kind)
            mass[kind] *= 1.000001f;
        softness[kind] = std::min(1.0f, material.density / (1 + blend_tuning.softening * thickness));
        least_pressure[kind] = material.gas ? 0 : tuning.least_pressure;
        viscosity[kind] =
            mass[kind] * share * std::max(blend_tuning.viscosity * thickness, tray * tray_tuning.viscosity);
        tension[kind] =
            mass[kind] * square(share) *
            std::max(blend_tuning.tension * material.cohesion, material.gas ? 0 : tray * tray_tuning.tension);
        gravity[kind] = material.gas ? blend_tuning.gas_gravity : 1;
        drag[kind] = units.time * (blend_tuning.drag * thickness +
                                   (material.gas ? blend_tuning.gas_drag : tray * tray_tuning.drag));
        wall_drag[kind] =
            share * std::max(blend_tuning.wall_drag * square(thickness), tray * tray_tuning.wall_drag);
        cling[kind] = square(share) * blend_tuning.cling * square(thickness) * softness[kind];
    }
}

}  // namespace slosh
