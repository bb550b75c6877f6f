#include "slosh/sim/rewind/recording.h"

#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::sim {
namespace {

constexpr int max_recorded_ticks = static_cast<int>(level::limits::seconds) * physics::ticks_per_second;

}  // namespace

Recording::Recording(const Simulation& simulation) : checkpoints_{{0, simulation.hash()}} {}

Recording::Recording(const level::InputTrack& track, const level::Checkpoints& checkpoints)
    : checkpoints_(checkpoints.entries) {
    for (int tick = 0; tick < checkpoints_.back().tick; ++tick) inputs_.add(track.at(tick));
}

void Recording::add(const level::TickInput& input, const Simulation& simulation) {
    if (outcome_ != level::Outcome::playing || ticks() == max_recorded_ticks) return;
    inputs_.add(input);
    outcome_ = simulation.outcome();
    if (ticks() % physics::ticks_per_second == 0 || outcome_ != level::Outcome::playing ||
        count_of(simulation.events(), level::Event::Kind::reached) > 0)
        checkpoints_.push_back({ticks(), simulation.hash()});
}

void Recording::truncate(int tick) {
    if (tick >= ticks()) return;
    inputs_.truncate(tick);
    while (checkpoints_.back().tick > tick) checkpoints_.pop_back();
    outcome_ = level::Outcome::playing;
}

level::RecordedRun Recording::to_run(const Simulation& simulation) const {
    level::RecordedRun run{simulation.level().view,
                           inputs_.to_track(simulation.level()),
                           outcome_,
                           time_limit_for(outcome_, ticks()),
                           {}};
    run.checkpoints = {physics_version, simulation.level_digest(), level::digest_of(run.track), checkpoints_};
    if (checkpoints_.back().tick < ticks()) run.checkpoints.entries.push_back({ticks(), simulation.hash()});
    return run;
}

int time_limit_for(level::Outcome outcome, int ticks) {
    constexpr int spare_seconds = 3;
    if (outcome == level::Outcome::playing) return std::max(ticks, 1);
    return std::min((ticks / physics::ticks_per_second + spare_seconds) * physics::ticks_per_second,
                    max_recorded_ticks);
}

}  // namespace slosh::sim
