#include "sleepers.h"

#include <numeric>

namespace slosh {

Sleepers::Sleepers(Vec2 board) : tiles_(place_of(board) + 1), starts_(tile_count() + 1) {}

Box Sleepers::box_of(int tile) const {
    const Vec2 corner = glm::ivec2(tile % tiles_.x, tile / tiles_.x);
    return {corner * tile_size, (corner + 1.0f) * tile_size};
}

void Sleepers::reserve(int particles) {
    all_.reserve(particles);
    spare_.reserve(particles);
}

void Sleepers::sort() {
    ++edition_;
    bounds_ = {};
    std::fill(starts_.begin(), starts_.end(), 0);
    for (const Sleeper& sleeper : all_) {
        ++starts_[tile_at(sleeper.position)];
        bounds_.add(sleeper.position);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    spare_.resize(all_.size());
    for (std::size_t i = all_.size(); i-- > 0;) spare_[--starts_[tile_at(all_[i].position)]] = all_[i];
    all_.swap(spare_);
}

}  // namespace slosh
