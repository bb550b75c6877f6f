#include "physics/particles/sleep/sleeping_particles.h"

#include <numeric>

namespace slosh::physics {

SleepingParticles::SleepingParticles(Vec2 board_size)
    : grid_size_(tile_coords_of(board_size) + 1), tile_starts_(tile_count() + 1) {}

Aabb SleepingParticles::tile_bounds(int tile) const {
    const Vec2 corner = glm::ivec2(tile % grid_size_.x, tile / grid_size_.x);
    return {corner * tile_size, (corner + 1.0f) * tile_size};
}

void SleepingParticles::reserve(int particles) {
    all_.reserve(particles);
    destinations_.reserve(particles);
}

void SleepingParticles::sort() {
    ++revision_;
    bounds_ = {};
    counts_ = {};
    std::fill(tile_starts_.begin(), tile_starts_.end(), 0);
    for (const SleepingParticle& particle : all_) {
        ++tile_starts_[tile_at(particle.position)];
        bounds_.add(particle.position);
        ++counts_[particle.material.id()];
    }
    std::partial_sum(tile_starts_.begin(), tile_starts_.end(), tile_starts_.begin());
    // The list is permuted in place, because a second list would take a tenth of the solver's memory.
    destinations_.resize(all_.size());
    for (std::size_t i = all_.size(); i-- > 0;) destinations_[i] = --tile_starts_[tile_at(all_[i].position)];
    for (int i = 0; i < std::ssize(all_); ++i) {
        while (destinations_[i] != i) {
            const int destination = destinations_[i];
            std::swap(all_[i], all_[destination]);
            std::swap(destinations_[i], destinations_[destination]);
        }
    }
}

}  // namespace slosh::physics
