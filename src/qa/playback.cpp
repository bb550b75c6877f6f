#include "slosh/qa/playback.h"

#include <algorithm>

namespace slosh {
namespace {

// A replay with no expectations or checkpoints plays for this long after its last key.
constexpr int ticks_after_keys = 5 * ticks_per_second;

int least_length_of(const Replay& replay) {
    return replay.script.last_tick() + (replay.expect || replay.checkpoints ? 0 : ticks_after_keys);
}

}  // namespace

Playback::Playback(Replay replay, const LiquidOptions& options, std::size_t memory)
    : replay_(std::move(replay)),
      shown_(replay_.level, options),
      scout_(replay_.level, options),
      referee_(replay_, shown_),
      recording_(shown_),
      length_(std::max(last_tick_of(replay_), least_length_of(replay_))),
      bookmarks_(shown_, ticks_per_second / 4, memory) {}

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
    if (bookmarks_.jump_towards(towards, simulation)) return;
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
    bookmarks_.offer(simulation);
}

}  // namespace slosh
