#include "slosh/qa/playback.h"

#include <algorithm>

namespace slosh {
namespace {

// A replay that only tilts is shown for so long after its last key.
constexpr int ticks_after_keys = 5 * ticks_per_second;

int least_length_of(const Replay& replay) {
    return replay.script.last_tick() + (replay.expect || replay.checkpoints ? 0 : ticks_after_keys);
}

}  // namespace

Playback::Playback(Replay replay, const LiquidOptions& options, std::size_t memory)
    : replay_(std::move(replay)),
      memory_(memory),
      shown_(replay_.level, options),
      scout_(replay_.level, options),
      referee_(replay_, shown_),
      recording_(shown_),
      length_(std::max(last_tick_of(replay_), least_length_of(replay_))),
      snapshots_{shown_.snapshot()} {}

bool Playback::approach(int tick) {
    tick = std::clamp(tick, 0, length_);
    if (tick == shown_.ticks()) return false;
    step(shown_, tick);
    return true;
}

bool Playback::scout() {
    if (known_ == length_) return false;
    step(scout_, known_ + 1);
    return true;
}

Recording Playback::recording() const {
    Recording recording = recording_;
    recording.cut_to(shown_.ticks());
    return recording;
}

void Playback::step(Simulation& simulation, int towards) {
    const int nearest = std::min(towards, known_) / stride_;
    if (simulation.ticks() > towards || simulation.ticks() + 1 < nearest * stride_)
        return simulation.restore(snapshots_[nearest]);
    const Tilt tilt = replay_.script.at(simulation.ticks());
    const Events events = simulation.tick(tilt);
    if (simulation.ticks() > known_) learn(simulation, tilt, events);
}

void Playback::learn(const Simulation& simulation, Tilt tilt, Events events) {
    ++known_;
    recording_.add(tilt, simulation);
    referee_.watch(simulation, events);
    if (referee_.finished() &&
        (simulation.outcome() != Outcome::playing || known_ >= least_length_of(replay_)))
        length_ = known_;

    if (known_ % stride_ != 0) return;
    snapshots_.push_back(simulation.snapshot());
    if (snapshots_.size() * snapshots_.back().size() <= memory_) return;
    for (std::size_t i = 1; 2 * i < snapshots_.size(); ++i) snapshots_[i] = std::move(snapshots_[2 * i]);
    snapshots_.resize((snapshots_.size() + 1) / 2);
    stride_ *= 2;
}

}  // namespace slosh
