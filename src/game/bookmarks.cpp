#include "slosh/game/bookmarks.h"

#include <algorithm>

namespace slosh {

Bookmarks::Bookmarks(const Simulation& start, int first_stride, std::size_t memory)
    : stride_(first_stride), memory_(memory) {
    offer(start);
}

void Bookmarks::offer(const Simulation& simulation) {
    if (simulation.ticks() != std::ssize(snapshots_) * stride_) return;
    snapshots_.emplace_back(simulation.snapshot()).shrink_to_fit();
    std::size_t bytes = 0;
    for (const Bytes& snapshot : snapshots_) bytes += snapshot.capacity();
    if (bytes <= memory_) return;
    for (std::size_t i = 2; i < snapshots_.size(); i += 2) snapshots_[i / 2] = std::move(snapshots_[i]);
    snapshots_.resize((snapshots_.size() + 1) / 2);
    stride_ *= 2;
}

bool Bookmarks::jump_towards(int tick, Simulation& simulation) const {
    const int nearest = std::min(tick / stride_, static_cast<int>(snapshots_.size()) - 1);
    if (simulation.ticks() <= tick && simulation.ticks() + 1 >= nearest * stride_) return false;
    simulation.restore(snapshots_[nearest]);
    return true;
}

}  // namespace slosh
