#include "slosh/sim/rewind/ghost.h"

namespace slosh::sim {

Ghost::Ghost(level::Level level, level::InputTrack track)
    : simulation_(std::move(level)),
      track_(std::move(track)),
      keyframes_(simulation_, physics::ticks_per_second / 2, memory_budget) {}

void Ghost::advance_towards(int tick, int max_ticks) {
    keyframes_.seek_towards(tick, simulation_);
    for (; max_ticks > 0 && simulation_.ticks() < tick && simulation_.outcome() == level::Outcome::playing;
         --max_ticks) {
        simulation_.tick(track_.at(simulation_.ticks()));
        keyframes_.capture_if_due(simulation_);
    }
}

}  // namespace slosh::sim
