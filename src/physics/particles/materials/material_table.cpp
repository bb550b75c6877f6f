#include "physics/particles/materials/material_table.h"

#include <algorithm>

namespace slosh::physics {

MaterialTable::MaterialTable(const PerMaterial<Material>& materials, bool top_down,
                             const SolverUnits& units) {
    const float tray = top_down ? 1 : 0;
    for (std::size_t material_id = 0; material_id < materials.size(); ++material_id) {
        const Material& material = materials[material_id];
        const float material_viscosity = material.viscosity;
        mass[material_id] = material.density;
        // The kernels tell materials apart by their mass, so each mass must be unique.
        while (std::find(mass.begin(), mass.begin() + material_id, mass[material_id]) !=
               mass.begin() + material_id)
            mass[material_id] *= 1.000001f;
        pressure_scale[material_id] =
            std::min(1.0f, material.density / (1 + material_tuning.softening * material_viscosity));
        pressure_response[material_id] = material.gas ? 0 : 1 / material.density;
        unloaded_density[material_id] =
            tuning.rest_density + material_tuning.cohesion_density * material.cohesion;
        min_pressure[material_id] = material.gas ? 0 : tuning.min_pressure;
        viscosity[material_id] = mass[material_id] * std::max(material_tuning.viscosity * material_viscosity,
                                                              tray * tray_tuning.viscosity);
        tension[material_id] = std::min(mass[material_id], material_tuning.max_tension_mass) *
                               std::max(material_tuning.tension * material.cohesion,
                                        material.gas ? 0 : tray * tray_tuning.tension);
        gravity_scale[material_id] = material.gas ? material_tuning.gas_gravity : 1;
        drag[material_id] =
            units.time * (material.gas
                              ? material_tuning.gas_drag
                              : tray * (tray_tuning.drag + material_tuning.tray_drag * material_viscosity));
        wall_drag[material_id] =
            std::max(material_tuning.wall_drag * square(material_viscosity), tray * tray_tuning.wall_drag);
        adhesion[material_id] =
            material_tuning.adhesion * square(material_viscosity) * pressure_scale[material_id];
    }
}

}  // namespace slosh::physics
