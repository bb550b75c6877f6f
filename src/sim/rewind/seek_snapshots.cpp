#include "slosh/sim/rewind/seek_snapshots.h"

#include <algorithm>

namespace slosh::sim {

SeekSnapshots::SeekSnapshots(const Simulation& start, int first_interval, std::size_t memory_budget)
    : interval_(first_interval), memory_budget_(memory_budget) {
    capture_if_due(start);
}

void SeekSnapshots::capture_if_due(const Simulation& simulation) {
    if (simulation.ticks() != std::ssize(snapshots_) * interval_) return;
    snapshots_.emplace_back(simulation.snapshot()).shrink_to_fit();
    std::size_t bytes = 0;
    for (const Bytes& snapshot : snapshots_) bytes += snapshot.capacity();
    if (bytes <= memory_budget_) return;
    for (std::size_t i = 2; i < snapshots_.size(); i += 2) snapshots_[i / 2] = std::move(snapshots_[i]);
    snapshots_.resize((snapshots_.size() + 1) / 2);
    interval_ *= 2;
}

bool SeekSnapshots::seek_towards(int tick, Simulation& simulation) const {
    const int nearest = std::min(tick / interval_, static_cast<int>(snapshots_.size()) - 1);
    if (simulation.ticks() <= tick && simulation.ticks() + 1 >= nearest * interval_) return false;
    simulation.restore(snapshots_[nearest]);
    return true;
}

}  // namespace slosh::sim
