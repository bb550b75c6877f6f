// The methods of CoarsePressure that add the pockets of air to it. A pocket's row asks for the volume that
// Boyle's law gives it, and its faces link it to the nodes of the liquid.

#include "physics/particles/pressure/coarse_pressure.h"

namespace slosh::physics {

void CoarsePressure::find_air_contacts(const World& world) {
    air_contacts_.clear();
    for (const auto& [pocket, particle] : world.air->faces()) {
        const PressureMesh::Element& element = mesh_.element_of(world.particles, particle);
        const auto index = static_cast<int>(&element - mesh_.elements().data());
        int& last = sums_[index].last_air_contact;
        if (last == PressureMesh::none || air_contacts_[last].pocket != pocket) {
            last = static_cast<int>(air_contacts_.size());
            air_contacts_.push_back({Float4{}, pocket, index});
        }
        const float response =
            world.params.material_table
                ? world.params.material_table->pressure_response[world.particles.material_of(particle).id()]
                : 1;
        air_contacts_[last].weights +=
            element.weights_at(world.particles.position(particle)) * (air_tuning.face_weight * response);
    }
}

void CoarsePressure::assemble_air(const World& world) {
    const Air& air = *world.air;
    const auto substeps = static_cast<float>(world.params.substeps);
    const float lookahead =
        (air.is_settling() ? air_tuning.settling_lookahead_ticks : air_tuning.lookahead_ticks) * substeps;
    for (int index = 0; index < std::ssize(air.pockets()); ++index) {
        const Pocket& pocket = air.pockets()[index];
        PressureSystem::Row& row = system_[row_of_pocket(index)];
        const float absolute = std::max(air.atmosphere() + standing_[row_of_pocket(index)],
                                        air_tuning.min_pressure * air.atmosphere());
        const float wanted = (pocket.gas + air.boundaries()[index].vapour) * air.atmosphere() / absolute;
        // Air that is being squeezed fast is stiffer than its present pressure says.
        row.diagonal = (std::min(wanted, pocket.volume) + 1) / (absolute * substeps * lookahead);
        row.target =
            air_tuning.gain * ((wanted - pocket.volume) / lookahead - air.boundaries()[index].growth);
        // A small hole that slammed shut would tear new ones, and liquid under suction would boil for ever.
        if (pocket.gas == 0)
            row.target *=
                std::clamp(pocket.volume / air_tuning.full_vacuum_volume, air_tuning.min_vacuum_share, 1.0f);
        if (air.boundaries()[index].is_open) row.low = row.high = 0;
    }
    // Particles at a surface lack neighbours, which is no sign that the liquid is stretched.
    for (const AirContact& contact : air_contacts_) {
        for (const int node : element_of(contact).nodes)
            system_[node].target = positive_part(system_[node].target);
    }
    shift_sealed_parts(world);
    for (const AirContact& contact : air_contacts_) {
        const PressureMesh::Element& element = element_of(contact);
        const int pocket = row_of_pocket(contact.pocket);
        const Float4 flows = contact.weights * (element.gather(standing_) - standing_[pocket]) * substeps;
        for (int corner = 0; corner < 4; ++corner) {
            system_.add_link(element.nodes[corner], pocket, contact.weights[corner]);
            system_[element.nodes[corner]].target -= flows[corner];
        }
        system_[pocket].target += hsum(flows);
    }
}

// In a sealed part of the level, a change of pressure that is the same everywhere moves nothing. Relaxation
// would take many ticks to spread it, so it is solved for directly. `parts_` must hold the bodies of liquid.
void CoarsePressure::shift_sealed_parts(const World& world) {
    const int rows = static_cast<int>(standing_.size());
    for (const AirContact& contact : air_contacts_)
        parts_.join(row_of_pocket(contact.pocket), element_of(contact).nodes[0]);
    for (const BodyPatch& patch : patches_) {
        if (!world.solids[patch.solid].driven)
            parts_.join(rows + patch.solid, patch.pocket != BodyPatch::none
                                                ? row_of_pocket(patch.pocket)
                                                : mesh_.element_of(world.particles, patch.particle).nodes[0]);
    }
    part_sums_.assign(parts_.number_sets(), {});
    for (int index = 0; index < rows; ++index) {
        const PressureSystem::Row& row = system_[index];
        PartSums& sums = part_sums_[parts_.number_of(index)];
        sums.target += index < row_of_pocket(0) ? 0 : row.target;
        sums.diagonal += row.diagonal;
        sums.pockets += index < row_of_pocket(0) ? 0 : 1;
        sums.is_held = sums.is_held || row.low == row.high;
    }
    // Only the liquid's settling can change the volume of a pocket that is alone in its part.
    for (int index = row_of_pocket(0); index < rows; ++index) {
        PartSums& sums = part_sums_[parts_.number_of(index)];
        if (sums.pockets != 1 || sums.is_held || !world.air->allow_for_settling(index - row_of_pocket(0)))
            continue;
        system_[index].low = system_[index].high = 0;
        sums.is_held = true;
    }
    for (int index = 0; index < rows; ++index) {
        const PartSums& sums = part_sums_[parts_.number_of(index)];
        if (sums.is_held) continue;
        PressureSystem::Row& row = system_[index];
        const float impulse = std::clamp(sums.target / sums.diagonal, row.low, row.high);
        if (index >= row_of_pocket(0)) row.target -= row.diagonal * impulse;
        const float kept = pressure_tuning.kept_share * impulse;
        standing_[index] += kept / static_cast<float>(world.params.substeps);
        row.low -= kept;
        row.high -= kept;
    }
}

}  // namespace slosh::physics
