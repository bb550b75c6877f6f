#include "slosh/qa/replay_test/playback.h"

#include <algorithm>

namespace slosh::qa {
namespace {

// A replay with no expectations or checkpoints plays for this long after its last key.
constexpr int ticks_after_keys = 5 * physics::ticks_per_second;

int min_length_of(const level::Replay& replay) {
    return replay.track.last_tick() + (replay.expect || replay.checkpoints ? 0 : ticks_after_keys);
}

}  // namespace

Playback::Playback(level::Replay replay, const physics::LiquidOptions& options, std::size_t memory)
    : replay_(std::move(replay)),
      shown_(replay_.level, options),
      ahead_(replay_.level, options),
      checker_(replay_, shown_),
      recording_(shown_),
      length_(std::max(level::last_tick_of(replay_), min_length_of(replay_))),
      keyframes_(shown_, physics::ticks_per_second / 4, memory) {}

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
    if (keyframes_.seek_towards(towards, simulation)) return;
    const level::Tilt tilt = replay_.track.at(simulation.ticks());
    const sim::Events events = simulation.tick(tilt);
    if (simulation.ticks() > simulated_ticks_) record_tick(simulation, tilt, events);
}

void Playback::record_tick(const sim::Simulation& simulation, level::Tilt tilt, sim::Events events) {
    ++simulated_ticks_;
    recording_.add(tilt, simulation);
    checker_.update(simulation, events);
    if (checker_.finished() &&
        (simulation.outcome() != level::Outcome::playing || simulated_ticks_ >= min_length_of(replay_)))
        length_ = simulated_ticks_;
    keyframes_.capture_if_due(simulation);
}

}  // namespace slosh::qa
