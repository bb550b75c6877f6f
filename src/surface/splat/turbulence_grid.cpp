#include "slosh/surface/splat/turbulence_grid.h"

#include "slosh/physics/common/coupling.h"

#include <algorithm>

namespace slosh::surface {
namespace {

constexpr float cell_spacings = 3;
constexpr float max_cells_per_side = 400;
constexpr float min_flight_speed = 1.5f;  // In m/s. A slower drop makes no sound when it lands.

}  // namespace

TurbulenceGrid::TurbulenceGrid(Vec2 board, float spacing)
    : cell_size_(std::max(cell_spacings * spacing, std::max(board.x, board.y) / max_cells_per_side)),
      full_count_(square(cell_size_ / spacing)),
      size_(glm::ivec2(board / cell_size_) + 1),
      indices_(static_cast<std::size_t>(size_.x) * size_.y, -1) {}

std::size_t TurbulenceGrid::cell_at(Vec2 point) const {
    const glm::ivec2 cell = glm::clamp(point * (1 / cell_size_), Vec2(0), Vec2(size_ - 1));
    return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
}

const TurbulenceGrid::CellStats* TurbulenceGrid::at(Vec2 point) const {
    const int index = indices_[cell_at(point)];
    return index < 0 ? nullptr : &occupied_[index];
}

void TurbulenceGrid::reset_landings() {
    flying_.clear();
}

void TurbulenceGrid::measure(std::span<const physics::Particle> particles) {
    for (const std::size_t cell : grid_indices_) indices_[cell] = -1;
    grid_indices_.clear();
    occupied_.clear();
    for (const physics::Particle& particle : particles) {
        const std::size_t cell = cell_at(particle.position);
        if (indices_[cell] < 0) {
            indices_[cell] = static_cast<int>(occupied_.size());
            grid_indices_.push_back(cell);
            occupied_.push_back({.material = particle.material});
        }
        CellStats& stats = occupied_[indices_[cell]];
        stats.centre += particle.position;
        stats.velocity += particle.velocity;
        stats.velocity_variance += glm::dot(particle.velocity, particle.velocity);
        ++stats.count;
    }
    for (CellStats& stats : occupied_) {
        const float inverse_count = 1 / static_cast<float>(stats.count);
        stats.centre *= inverse_count;
        stats.velocity *= inverse_count;
        stats.velocity_variance =
            positive_part(stats.velocity_variance * inverse_count - glm::dot(stats.velocity, stats.velocity));
    }
    find_landings();
}

void TurbulenceGrid::find_landings() {
    landings_.clear();
    for (const CellStats& drop : flying_) {
        const Vec2 predicted = drop.centre + drop.velocity / static_cast<float>(physics::ticks_per_second);
        bool still_flying = false;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
            const CellStats* const there = at(predicted + corner * (cell_size_ / 3));
            still_flying = still_flying ||
                           (there != nullptr &&
                            glm::distance(there->velocity, drop.velocity) < glm::length(drop.velocity) / 2);
        }
        if (!still_flying) landings_.push_back(drop);
    }
    flying_.clear();
    for (const CellStats& stats : occupied_) {
        if (fullness(stats) < 0.25f && glm::length(stats.velocity) > min_flight_speed)
            flying_.push_back(stats);
    }
}

}  // namespace slosh::surface
