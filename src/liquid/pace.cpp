#include "pace.h"

#include "units.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

int fewest_for(const Vessel& vessel) {
    // Up to mercury's density of 3, the substeps that high pressure adds come soon enough.
    float heaviness = 1;
    for (Kind kind = 0; kind < kind::stone; ++kind) {
        if (has(vessel.kinds, kind)) heaviness = std::max(heaviness, vessel.materials[kind].density / 3);
    }
    // The cohesion field and fans act on shallow liquid, so they count for less than gravity.
    const float gravity =
        std::max({vessel.gravity * heaviness, vessel.from_above ? 0.4f * tray_tuning.pull : 0,
                  0.4f * vessel.strongest_push});
    int substeps = tuning.fewest_substeps;
    const auto too_few = [&](const Units& units) {
        return gravity > tuning.most_gravity * units.acceleration() ||
               vessel.fastest_drive > tuning.longest_drive * units.speed();
    };
    while (too_few(Units(vessel.spacing, substeps))) ++substeps;
    return substeps;
}

}  // namespace

Pace::Pace(const Vessel& vessel) : fewest_(fewest_for(vessel)), substeps_(fewest_) {}

void Pace::update(std::span<const float> pressures, const Sleepers& sleepers) {
    // Pressure in solver units grows with the square of the time step. Below this limit, one substep fewer
    // would keep it under `relaxed_pressure`.
    const float relaxed = tuning.relaxed_pressure * square(1 - 1 / static_cast<float>(substeps_));
    if (std::exchange(counted_edition_, sleepers.edition()) != sleepers.edition()) {
        const auto above = [&](const Sleeper& sleeper) { return sleeper.memory > relaxed; };
        sleepers_above_relaxed_ =
            static_cast<int>(std::count_if(sleepers.all().begin(), sleepers.all().end(), above));
    }
    int at_bound = 0;
    int above_relaxed = sleepers_above_relaxed_;
    for (const float pressure : pressures) {
        at_bound += pressure >= tuning.most_pressure ? 1 : 0;
        above_relaxed += pressure > relaxed ? 1 : 0;
    }
    const auto few_of = [](std::size_t count) {
        return std::max(tuning.few_particles, static_cast<int>(tuning.few_share * static_cast<float>(count)));
    };
    ticks_strained_ = at_bound > few_of(pressures.size()) ? ticks_strained_ + 1 : 0;
    ticks_relaxed_ =
        above_relaxed <= few_of(pressures.size() + sleepers.all().size()) ? ticks_relaxed_ + 1 : 0;
    firmness_ = std::min(1.0f, firmness_ + 2 / static_cast<float>(substeps_ * tuning.ticks_to_stiffen));

    const int change = ticks_strained_ >= tuning.ticks_to_add   ? 1
                       : ticks_relaxed_ >= tuning.ticks_to_drop ? -1
                                                                : 0;
    if (change == 0) return;
    const int before = std::exchange(
        substeps_, std::clamp(substeps_ + change, fewest_, fewest_ + tuning.most_added_substeps));
    firmness_ =
        std::min(1.0f, firmness_ * square(static_cast<float>(before) / static_cast<float>(substeps_)));
    ticks_strained_ = ticks_relaxed_ = 0;
}

void Pace::save(ByteWriter& out) const {
    for (const int value : {substeps_, ticks_strained_, ticks_relaxed_}) out.put(value);
    out.put(firmness_);
}

void Pace::load(ByteReader& in) {
    for (int* value : {&substeps_, &ticks_strained_, &ticks_relaxed_}) *value = in.get<int>();
    firmness_ = in.get<float>();
}

}  // namespace slosh
