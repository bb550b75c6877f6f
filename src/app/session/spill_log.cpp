#include "slosh/app/session/spill_log.h"

#include <algorithm>

namespace slosh::app {
namespace {

// Losses that are closer together than this belong to one spill.
constexpr int max_gap_ticks = 3 * physics::ticks_per_second / 2;
// Liquid is beyond saving well before it reaches a drain.
constexpr int lead_ticks = 2 * physics::ticks_per_second;

}  // namespace

void SpillLog::add(int tick, int particles) {
    if (particles > 0) losses_.push_back({tick, particles});
}

void SpillLog::truncate(int tick) {
    while (!losses_.empty() && losses_.back().tick > tick) losses_.pop_back();
}

int SpillLog::choose_tick_before_spill(int loss_tick, const sim::GoalProgress& progress) {
    // A last drop may lose the level long after the real spill. Undoing only that would leave nothing to
    // spare.
    const int enough = progress.left < progress.needed ? (progress.start - progress.needed) / 4 : 0;
    int first_tick = loss_tick;
    int regained = 0;
    for (std::size_t i = losses_.size(); i-- > 0;) {
        // If nothing was spilled near the end, the level was lost by something else, such as a body.
        if (first_tick - losses_[i].tick > max_gap_ticks && (regained == 0 || regained >= enough)) break;
        first_tick = losses_[i].tick;
        regained += losses_[i].particles;
    }
    if (last_answer_ && first_tick < *last_answer_ + 2 * lead_ticks)
        first_tick = std::min(first_tick, *last_answer_);
    last_answer_ = std::max(first_tick - lead_ticks, 0);
    return *last_answer_;
}

}  // namespace slosh::app
