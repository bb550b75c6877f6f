// The methods of CoarsePressure that treat each connected body of liquid as a whole.

#include "physics/particles/pressure/coarse_pressure.h"

namespace slosh::physics {

void CoarsePressure::find_vessels(const World& world) {
    parts_.reset(static_cast<int>(standing_.size() + world.solids.size()));
    for (const PressureMesh::Element& element : mesh_.elements()) parts_.join_all(element.nodes);
    vessels_.assign(nodes_.size(), {});
    for (std::size_t index = 0; index < sums_.size(); ++index) {
        if (sums_[index].touches_solid || sums_[index].is_asleep)
            vessels_[parts_.root_of(mesh_.elements()[index].nodes[0])].is_supported = true;
    }
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        Vessel& vessel = vessels_[parts_.root_of(index)];
        vessel.lowest = std::min(vessel.lowest, standing_[index]);
        vessel.highest = std::max(vessel.highest, standing_[index]);
        vessel.weight += nodes_[index].weight;
        vessel.surface += nodes_[index].surface;
        vessel.target += system_[index].target;
    }
    for (const AirContact& contact : air_contacts_)
        vessels_[parts_.root_of(element_of(contact).nodes[0])].has_air = true;
}

// A sealed vessel is filled with a percent or two too many particles, or too few. Liquid as stiff as the rest
// would turn that into an atmosphere of pressure on its doors. Without a body to feel it, that does no harm.
void CoarsePressure::soften_full_vessels(const World& world) {
    const float max_slack = world.air == nullptr ? 0 : world.gain() * air_tuning.sealed_slack;
    const bool is_settling = world.air != nullptr && world.air->is_settling();
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Vessel& vessel = vessels_[parts_.root_of(index)];
        if (world.air == nullptr ? vessel.surface >= 1 : vessel.has_air) continue;
        const float offset = std::clamp(0.0f, vessel.lowest, vessel.highest);
        const float mean = vessel.target / (vessel.weight + pressure_tuning.min_node_weight);
        const float unmet = mean + std::clamp(-mean, 0.0f, max_slack) -
                            world.gain() * offset / pressure_tuning.sealed_stiffness;
        PressureSystem::Row& row = system_[index];
        row.target += nodes_[index].weight * (pressure_tuning.sealed_share * unmet - mean);
        if (is_settling && row.low < row.high)
            row.low = -standing_[index] * static_cast<float>(world.params.substeps);
    }
}

// A drop that touches nothing carries no load, and on so coarse a mesh any F would push it as a whole. In a
// drop or a film that is pinched between solids, F would grow without limit and burst out when it was freed.
// So these get no more pressure than the air has anywhere.
void CoarsePressure::leave_out_drops(const World& world) {
    float lowest = 0;
    float highest = 0;
    for (std::size_t row = nodes_.size(); row < standing_.size(); ++row) {
        lowest = std::min(lowest, standing_[row]);
        highest = std::max(highest, standing_[row]);
    }
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Vessel& vessel = vessels_[parts_.root_of(index)];
        const bool is_small = vessel.weight < pressure_tuning.min_vessel_weight;
        const bool is_film = vessel.surface > pressure_tuning.max_loose_share * vessel.weight;
        if (world.air == nullptr ? vessel.is_supported && !is_small
                                 : vessel.has_air || !(is_small || is_film))
            continue;
        system_[index].low = system_[index].high = 0;
        standing_[index] = std::clamp(standing_[index], lowest, highest);
    }
}

}  // namespace slosh::physics
