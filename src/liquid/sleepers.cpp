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
    places_.reserve(particles);
}

void Sleepers::sort() {
    ++edition_;
    bounds_ = {};
    counts_ = {};
    std::fill(starts_.begin(), starts_.end(), 0);
    for (const Sleeper& sleeper : all_) {
        ++starts_[tile_at(sleeper.position)];
        bounds_.add(sleeper.position);
        ++counts_[sleeper.stuff.kind()];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    // The list is permuted in place, because a second list would take a tenth of the solver's memory.
    places_.resize(all_.size());
    for (std::size_t i = all_.size(); i-- > 0;) places_[i] = --starts_[tile_at(all_[i].position)];
    for (int i = 0; i < std::ssize(all_); ++i) {
        while (places_[i] != i) {
            const int place = places_[i];
            std::swap(all_[i], all_[place]);
            std::swap(places_[i], places_[place]);
        }
    }
}

}  // namespace slosh
