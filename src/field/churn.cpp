#include "slosh/field/churn.h"

#include "slosh/core/coupling.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float cell_spacings = 3;
constexpr float most_cells = 400;
constexpr float flight_speed = 1.5f;  // In m/s. A slower drop makes no sound when it lands.

}  // namespace

Churn::Churn(Vec2 board, float spacing)
    : cell_size_(std::max(cell_spacings * spacing, std::max(board.x, board.y) / most_cells)),
      full_count_(square(cell_size_ / spacing)),
      size_(glm::ivec2(board / cell_size_) + 1),
      indices_(static_cast<std::size_t>(size_.x) * size_.y, -1) {}

std::size_t Churn::cell_at(Vec2 point) const {
    const glm::ivec2 cell = glm::clamp(point * (1 / cell_size_), Vec2(0), Vec2(size_ - 1));
    return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
}

const Churn::Eddy* Churn::at(Vec2 point) const {
    const int index = indices_[cell_at(point)];
    return index < 0 ? nullptr : &eddies_[index];
}

void Churn::forget() {
    flying_.clear();
}

void Churn::measure(std::span<const Particle> particles) {
    for (const std::size_t cell : cells_) indices_[cell] = -1;
    cells_.clear();
    eddies_.clear();
    for (const Particle& particle : particles) {
        const std::size_t cell = cell_at(particle.position);
        if (indices_[cell] < 0) {
            indices_[cell] = static_cast<int>(eddies_.size());
            cells_.push_back(cell);
            eddies_.push_back({.stuff = particle.stuff});
        }
        Eddy& eddy = eddies_[indices_[cell]];
        eddy.centre += particle.position;
        eddy.velocity += particle.velocity;
        eddy.unrest += glm::dot(particle.velocity, particle.velocity);
        ++eddy.count;
    }
    for (Eddy& eddy : eddies_) {
        const float share = 1 / static_cast<float>(eddy.count);
        eddy.centre *= share;
        eddy.velocity *= share;
        eddy.unrest = positive(eddy.unrest * share - glm::dot(eddy.velocity, eddy.velocity));
    }
    find_landings();
}

void Churn::find_landings() {
    landings_.clear();
    for (const Eddy& drop : flying_) {
        const Vec2 due = drop.centre + drop.velocity / static_cast<float>(ticks_per_second);
        bool flies_on = false;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
            const Eddy* const there = at(due + corner * (cell_size_ / 3));
            flies_on = flies_on || (there != nullptr && glm::distance(there->velocity, drop.velocity) <
                                                            glm::length(drop.velocity) / 2);
        }
        if (!flies_on) landings_.push_back(drop);
    }
    flying_.clear();
    for (const Eddy& eddy : eddies_) {
        if (fullness(eddy) < 0.25f && glm::length(eddy.velocity) > flight_speed) flying_.push_back(eddy);
    }
}

}  // namespace slosh
