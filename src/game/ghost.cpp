#include "slosh/game/ghost.h"

#include <algorithm>

namespace slosh {

Ghost::Ghost(Level level, Script script) : simulation_(std::move(level)), script_(std::move(script)) {
    bookmark();
}

void Ghost::follow(int tick, int effort) {
    const int nearest = std::min(tick / stride_, static_cast<int>(snapshots_.size()) - 1);
    if (simulation_.ticks() > tick || simulation_.ticks() < nearest * stride_)
        simulation_.restore(snapshots_[nearest]);
    for (; effort > 0 && simulation_.ticks() < tick && simulation_.outcome() == Outcome::playing; --effort) {
        simulation_.tick(script_.at(simulation_.ticks()));
        if (simulation_.ticks() == std::ssize(snapshots_) * stride_) bookmark();
    }
}

void Ghost::bookmark() {
    snapshots_.emplace_back(simulation_.snapshot()).shrink_to_fit();
    std::size_t bytes = 0;
    for (const Bytes& snapshot : snapshots_) bytes += snapshot.capacity();
    if (bytes <= memory) return;
    for (std::size_t i = 2; i < snapshots_.size(); i += 2) snapshots_[i / 2] = std::move(snapshots_[i]);
    snapshots_.resize((snapshots_.size() + 1) / 2);
    stride_ *= 2;
}

}  // namespace slosh
