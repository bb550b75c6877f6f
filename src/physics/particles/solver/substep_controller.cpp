#include "physics/particles/solver/substep_controller.h"

#include "physics/particles/solver_units.h"

#include <algorithm>
#include <utility>

namespace slosh::physics {
namespace {

int min_substeps_for(const LiquidWorldDef& def) {
    // Up to mercury's density of 3, the substeps that high pressure adds come soon enough.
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

}  // namespace

SubstepController::SubstepController(const LiquidWorldDef& def)
    : min_substeps_(min_substeps_for(def)), substeps_(min_substeps_) {}

void SubstepController::update(std::span<const float> pressures, const SleepingParticles& sleeping) {
    // Pressure in solver units grows with the square of the time step. Below this limit, one substep fewer
    // would keep it under `relaxed_pressure`.
    const float relaxed = tuning.relaxed_pressure * square(1 - 1 / static_cast<float>(substeps_));
    if (std::exchange(counted_revision_, sleeping.revision()) != sleeping.revision()) {
        const auto above = [&](const SleepingParticle& particle) {
            return particle.filtered_pressure > relaxed;
        };
        sleeping_above_relaxed_ =
            static_cast<int>(std::count_if(sleeping.all().begin(), sleeping.all().end(), above));
    }
    int at_bound = 0;
    int above_relaxed = sleeping_above_relaxed_;
    for (const float pressure : pressures) {
        at_bound += pressure >= tuning.max_pressure ? 1 : 0;
        above_relaxed += pressure > relaxed ? 1 : 0;
    }
    const auto outlier_limit = [](std::size_t count) {
        return std::max(tuning.outlier_count,
                        static_cast<int>(tuning.outlier_fraction * static_cast<float>(count)));
    };
    ticks_at_max_pressure_ = at_bound > outlier_limit(pressures.size()) ? ticks_at_max_pressure_ + 1 : 0;
    ticks_relaxed_ =
        above_relaxed <= outlier_limit(pressures.size() + sleeping.all().size()) ? ticks_relaxed_ + 1 : 0;
    stiffness_scale_ =
        std::min(1.0f, stiffness_scale_ + 2 / static_cast<float>(substeps_ * tuning.ticks_to_stiffen));

    const int change = ticks_at_max_pressure_ >= tuning.ticks_to_add ? 1
                       : ticks_relaxed_ >= tuning.ticks_to_drop      ? -1
                                                                     : 0;
    if (change == 0) return;
    const int before = std::exchange(
        substeps_, std::clamp(substeps_ + change, min_substeps_, min_substeps_ + tuning.max_added_substeps));
    stiffness_scale_ =
        std::min(1.0f, stiffness_scale_ * square(static_cast<float>(before) / static_cast<float>(substeps_)));
    ticks_at_max_pressure_ = ticks_relaxed_ = 0;
}

void SubstepController::save(ByteWriter& out) const {
    for (const int value : {substeps_, ticks_at_max_pressure_, ticks_relaxed_}) out.put(value);
    out.put(stiffness_scale_);
}

void SubstepController::load(ByteReader& in) {
    for (int* value : {&substeps_, &ticks_at_max_pressure_, &ticks_relaxed_}) *value = in.get<int>();
    stiffness_scale_ = in.get<float>();
}

}  // namespace slosh::physics
