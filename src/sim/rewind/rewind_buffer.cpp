#include "slosh/sim/rewind/rewind_buffer.h"

#include <algorithm>
#include <iterator>

namespace slosh::sim {
namespace {

constexpr std::size_t max_segment_ticks = physics::ticks_per_second / 2;

// Returns the segment length. The buffer reaches furthest back when half of its memory holds the two segments
// that have a snapshot for every tick.
std::size_t segment_ticks_for(const Simulation& simulation, std::size_t memory_budget) {
    constexpr std::size_t particle_bytes = 32;
    const std::size_t snapshot = particle_bytes * (simulation.rules().progress().total_at_start() + 1);
    return std::clamp<std::size_t>(memory_budget / snapshot / 4, 1, max_segment_ticks);
}

}  // namespace

std::size_t RewindBuffer::Segment::bytes() const {
    return sizeof(Segment) + first_snapshot.capacity() + inputs.bytes();
}

RewindBuffer::RewindBuffer(const Simulation& simulation, level::Tilt tilt, std::size_t memory_budget)
    : memory_budget_(memory_budget), segment_ticks_(segment_ticks_for(simulation, memory_budget)) {
    recent_.push_back(capture_frame(simulation, {tilt}));
}

RewindBuffer::Frame RewindBuffer::capture_frame(const Simulation& simulation, const level::TickInput& input) {
    // A snapshot is about as large as the last one. With room for that, its bytes are seldom copied again.
    const std::size_t last_size = recent_.empty() ? 0 : recent_.back().snapshot.size();
    Frame frame{simulation.snapshot(last_size + last_size / 64), input};
    if (frame.snapshot.capacity() > frame.snapshot.size() + frame.snapshot.size() / 32)
        frame.snapshot.shrink_to_fit();
    max_snapshot_bytes_ = std::max(max_snapshot_bytes_, frame.snapshot.capacity());
    return frame;
}

void RewindBuffer::add(const Simulation& simulation, const level::TickInput& input) {
    recent_.push_back(capture_frame(simulation, input));
    if (resimulated_.size() + recent_.size() > 2 * segment_ticks_) resimulated_.clear();
    if (recent_.size() > 2 * segment_ticks_) compact_oldest_frames();
    while (!segments_.empty() &&
           segment_bytes_ + (2 * segment_ticks_ + 1) * max_snapshot_bytes_ > memory_budget_) {
        segment_bytes_ -= segments_.front().bytes();
        segments_.pop_front();
    }
    if (segments_.empty()) resimulated_.clear();
}

void RewindBuffer::compact_oldest_frames() {
    Segment& segment = segments_.emplace_back(Segment{std::move(recent_.front().snapshot), {}});
    for (std::size_t i = 0; i < segment_ticks_; ++i) {
        segment.inputs.add(recent_.front().input);
        recent_.pop_front();
    }
    segment_bytes_ += segment.bytes();
}

bool RewindBuffer::step_back(Simulation& simulation) {
    if (ticks() == 0) return false;
    while (!segments_.empty() && resimulated_.size() + recent_.size() <= segment_ticks_ + 1)
        resimulate_tick(simulation);
    recent_.pop_back();
    simulation.restore(recent_.back().snapshot);
    return true;
}

void RewindBuffer::resimulate_tick(Simulation& simulation) {
    const Segment& segment = segments_.back();
    const level::TickInput input = segment.inputs.at(static_cast<int>(resimulated_.size()));
    if (resimulated_.empty()) {
        resimulated_.push_back({segment.first_snapshot, input});
    } else {
        simulation.restore(resimulated_.back().snapshot);
        simulation.tick(input);
        resimulated_.push_back(capture_frame(simulation, input));
    }
    if (resimulated_.size() < segment_ticks_) return;
    recent_.insert(recent_.begin(), std::make_move_iterator(resimulated_.begin()),
                   std::make_move_iterator(resimulated_.end()));
    resimulated_.clear();
    segment_bytes_ -= segment.bytes();
    segments_.pop_back();
}

int RewindBuffer::ticks() const {
    return static_cast<int>(segments_.size() * segment_ticks_ + recent_.size() - 1);
}

std::size_t RewindBuffer::bytes() const {
    std::size_t bytes = segment_bytes_;
    for (const Frame& frame : resimulated_) bytes += frame.snapshot.capacity();
    for (const Frame& frame : recent_) bytes += frame.snapshot.capacity();
    return bytes;
}

}  // namespace slosh::sim
