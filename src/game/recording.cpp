#include "slosh/game/recording.h"

#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int most_ticks = static_cast<int>(limits::seconds) * ticks_per_second;

}  // namespace

Recording::Recording(const Simulation& simulation) : marks_{{0, simulation.hash()}} {}

void Recording::add(Tilt tilt, const Simulation& simulation) {
    if (outcome_ != Outcome::playing || ticks() == most_ticks) return;
    tilts_.push_back(tilt);
    outcome_ = simulation.outcome();
    if (ticks() % ticks_per_second == 0 || outcome_ != Outcome::playing)
        marks_.push_back({ticks(), simulation.hash()});
}

void Recording::cut_to(int tick) {
    if (tick >= ticks()) return;
    tilts_.resize(tick);
    while (marks_.back().tick > tick) marks_.pop_back();
    outcome_ = Outcome::playing;
}

Take Recording::take(const Simulation& simulation) const {
    Take take{simulation.level().view,
              script_through(tilts_, simulation.level()),
              outcome_,
              time_allowed_for(outcome_, ticks()),
              {}};
    take.checkpoints = {physics_version, simulation.level_digest(), digest_of(take.script), marks_};
    if (marks_.back().tick < ticks()) take.checkpoints.marks.push_back({ticks(), simulation.hash()});
    return take;
}

int time_allowed_for(Outcome outcome, int ticks) {
    constexpr int spare_seconds = 3;
    if (outcome == Outcome::playing) return std::max(ticks, 1);
    return std::min((ticks / ticks_per_second + spare_seconds) * ticks_per_second, most_ticks);
}

}  // namespace slosh
