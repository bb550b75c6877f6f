#include "slosh/sim/rewind/ghost.h"

#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::sim {

Ghost::Ghost(level::Level level, level::InputTrack track)
    : simulation_(std::move(level)),
      track_(std::move(track)),
      seek_snapshots_(simulation_, physics::ticks_per_second / 2, memory_budget) {}

void Ghost::advance_towards(int tick, int max_ticks) {
    seek_snapshots_.seek_towards(tick, simulation_);
    play_until(simulation_, track_, std::min(tick, simulation_.ticks() + max_ticks),
               [&](const level::TickInput&) {
                   seek_snapshots_.capture_if_due(simulation_);
                   return true;
               });
}

}  // namespace slosh::sim
