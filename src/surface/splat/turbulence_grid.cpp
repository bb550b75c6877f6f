#include "slosh/surface/splat/turbulence_grid.h"

#include "slosh/physics/common/coupling.h"

#include <algorithm>
#include <cstring>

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
    sums_.clear();
    const float scale = 1 / cell_size_;
    const Float4 last_cell{static_cast<float>(size_.x - 1), static_cast<float>(size_.y - 1), 0, 0};
    const int width = size_.x;
    int* const indices = indices_.data();
    for (const physics::Particle& particle : particles) {
        const Float4 state = particle.state();
        const Int4 place = __builtin_convertvector(min(max(state * scale, Float4{}), last_cell), Int4);
        int& index = indices[place[1] * width + place[0]];
        if (index < 0) {
            index = static_cast<int>(sums_.size());
            grid_indices_.push_back(&index - indices);
            occupied_.push_back({.material = particle.material});
            sums_.emplace_back();
        }
        sums_[index].state += state;
        sums_[index].squares += __builtin_shufflevector(state * state, splat(1), 2, 3, 4, 5);
    }
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        const Float4 mean = sums_[i].state / sums_[i].squares[2];
        CellStats& stats = occupied_[i];
        stats.count = static_cast<int>(sums_[i].squares[2]);
        stats.centre = {mean[0], mean[1]};
        stats.velocity = {mean[2], mean[3]};
        stats.velocity_variance =
            positive_part((sums_[i].squares[0] + sums_[i].squares[1]) / sums_[i].squares[2] -
                          glm::dot(stats.velocity, stats.velocity));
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
