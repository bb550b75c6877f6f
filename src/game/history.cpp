#include "slosh/game/history.h"

#include <algorithm>
#include <iterator>

namespace slosh {
namespace {

constexpr std::size_t longest_stride = ticks_per_second / 2;

// Returns the segment length. The buffer reaches furthest back when half of its memory holds the two segments
// that have a snapshot for every tick.
std::size_t stride_for(const Simulation& simulation, std::size_t memory) {
    constexpr std::size_t particle_bytes = 32;
    const std::size_t snapshot = particle_bytes * (simulation.rules().tally().all_at_start() + 1);
    return std::clamp<std::size_t>(memory / snapshot / 4, 1, longest_stride);
}

}  // namespace

std::size_t History::Stretch::bytes() const {
    return sizeof(Stretch) + first.capacity() + tilts.capacity() * sizeof(Tilt);
}

History::History(const Simulation& simulation, Tilt tilt, std::size_t memory)
    : memory_(memory), stride_(stride_for(simulation, memory)) {
    recent_.push_back(frame_of(simulation, tilt));
}

History::Frame History::frame_of(const Simulation& simulation, Tilt tilt) {
    Frame frame{simulation.snapshot(), tilt};
    frame.snapshot.shrink_to_fit();
    largest_ = std::max(largest_, frame.snapshot.capacity());
    return frame;
}

void History::add(const Simulation& simulation, Tilt tilt) {
    recent_.push_back(frame_of(simulation, tilt));
    if (coming_.size() + recent_.size() > 2 * stride_) coming_.clear();
    if (recent_.size() > 2 * stride_) thin_out();
    while (!old_.empty() && old_bytes_ + (2 * stride_ + 1) * largest_ > memory_) {
        old_bytes_ -= old_.front().bytes();
        old_.pop_front();
    }
    if (old_.empty()) coming_.clear();
}

void History::thin_out() {
    Stretch& stretch = old_.emplace_back(Stretch{std::move(recent_.front().snapshot), {}});
    for (; stretch.tilts.size() < stride_; recent_.pop_front()) stretch.tilts.push_back(recent_.front().tilt);
    old_bytes_ += stretch.bytes();
}

bool History::step_back(Simulation& simulation) {
    if (ticks() == 0) return false;
    while (!old_.empty() && coming_.size() + recent_.size() <= stride_ + 1) play_again(simulation);
    recent_.pop_back();
    simulation.restore(recent_.back().snapshot);
    return true;
}

void History::play_again(Simulation& simulation) {
    const Stretch& stretch = old_.back();
    const Tilt tilt = stretch.tilts[coming_.size()];
    if (coming_.empty()) {
        coming_.push_back({stretch.first, tilt});
    } else {
        simulation.restore(coming_.back().snapshot);
        simulation.tick(tilt);
        coming_.push_back(frame_of(simulation, tilt));
    }
    if (coming_.size() < stride_) return;
    recent_.insert(recent_.begin(), std::make_move_iterator(coming_.begin()),
                   std::make_move_iterator(coming_.end()));
    coming_.clear();
    old_bytes_ -= stretch.bytes();
    old_.pop_back();
}

int History::ticks() const {
    return static_cast<int>(old_.size() * stride_ + recent_.size() - 1);
}

std::size_t History::bytes() const {
    std::size_t bytes = old_bytes_;
    for (const Frame& frame : coming_) bytes += frame.snapshot.capacity();
    for (const Frame& frame : recent_) bytes += frame.snapshot.capacity();
    return bytes;
}

}  // namespace slosh
