#include "slosh/render/moment.h"

#include <algorithm>
#include <utility>

namespace slosh {

void Moment::capture(const Simulation& simulation, Tilt board_tilt) {
    const Liquid& liquid = simulation.liquid();
    particles.clear();
    liquid.list_active(particles);
    lag = 0;
    if (frozen_edition != liquid.frozen_edition()) {
        frozen_edition = liquid.frozen_edition();
        frozen.clear();
        liquid.list_frozen(frozen);
    }
    bodies.clear();
    for (const Motion& motion : simulation.bodies().motions()) bodies.push_back(motion.pose);
    tilt = within_limits(simulation.level(), board_tilt);
    tally = simulation.rules().tally();
    winning = static_cast<float>(simulation.rules().ticks_met()) / Rules::ticks_to_win;
    census = liquid.census();
    if (lens == Lens::state || lens == Lens::colliders) innards = liquid.innards();
}

Field::Patch Moment::splat(Field& field, std::uint64_t& splatted) const {
    if (std::exchange(splatted, frozen_edition) != frozen_edition) field.set_frozen(frozen);
    return field.splat(particles, lag);
}

void Profile::add(double frame_seconds, const StageTimes& times) {
    constexpr double newest_share = 0.05;
    std::rotate(frames.begin(), frames.begin() + 1, frames.end());
    frames.back() = static_cast<float>(1000 * frame_seconds);
    for (std::size_t i = 0; i < stages.size(); ++i)
        stages.at(i) += (times.at(i) - stages.at(i)) * newest_share;
}

}  // namespace slosh
