#include "slosh/qa/replay_test/playback.h"

#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::qa {
namespace {

// A recorded win or loss has its last checkpoint at its end, but its time limit is later.
int expected_length_of(const level::Replay& replay) {
    const bool was_ended =
        replay.checkpoints && replay.expect &&
        replay.expect->outcome.value_or(level::Outcome::playing) != level::Outcome::playing;
    return was_ended ? std::max(replay.checkpoints->entries.back().tick, 1)
                     : level::playback_length_of(replay);
}

}  // namespace

Playback::Playback(level::Replay replay, const physics::LiquidOptions& options, std::size_t memory)
    : replay_(std::move(replay)),
      shown_(replay_.level, options),
      ahead_(replay_.level, options),
      checker_(replay_, shown_),
      recording_(shown_),
      length_(expected_length_of(replay_)),
      seek_snapshots_(shown_, physics::ticks_per_second / 4, memory) {}

bool Playback::step_towards(int tick) {
    tick = std::clamp(tick, 0, length_);
    if (tick == shown_.ticks()) return false;
    step(shown_, tick);
    return true;
}

bool Playback::simulate_ahead() {
    if (simulated_ticks_ == length_) return false;
    step(ahead_, simulated_ticks_ + 1);
    return true;
}

sim::Recording Playback::recording() const {
    sim::Recording recording = recording_;
    recording.truncate(shown_.ticks());
    return recording;
}

void Playback::step(sim::Simulation& simulation, int towards) {
    if (seek_snapshots_.seek_towards(towards, simulation)) return;
    const auto record_if_new = [&](const level::TickInput& input) {
        if (simulation.ticks() > simulated_ticks_) record_tick(simulation, input);
        return true;
    };
    sim::play_until(simulation, replay_.track, simulation.ticks() + 1, record_if_new, sim::AfterEnd::play_on);
}

void Playback::record_tick(const sim::Simulation& simulation, const level::TickInput& input) {
    ++simulated_ticks_;
    recording_.add(input, simulation);
    checker_.update(simulation, simulation.events());
    if (checker_.finished() && simulation.outcome() != level::Outcome::playing) {
        length_ = simulated_ticks_;
    } else if (simulated_ticks_ == length_) {
        length_ = std::max(length_, level::playback_length_of(replay_));
    }
    seek_snapshots_.capture_if_due(simulation);
}

}  // namespace slosh::qa
