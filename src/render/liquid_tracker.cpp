#include "slosh/render/liquid_tracker.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float cell_spacings = 14;
constexpr float max_cells_per_side = 256;
constexpr std::size_t max_samples = 1500;
constexpr float still_weight = 0.1f;
constexpr float max_speed_weight = 2;
constexpr float seconds_to_dry = 6;  // Longer than a pond takes to rock back.
constexpr float travel_seconds = 1.5f;
constexpr float min_travel = 40;       // In particles. Less than this never takes the focus away.
constexpr float travel_to_switch = 4;  // A multiple of the subject's own travel.

}  // namespace

void LiquidTracker::Sums::operator+=(const Sums& other) {
    weight += other.weight;
    position += other.position;
    squared_position += other.squared_position;
    velocity += other.velocity;
    travel += other.travel;
    wanted += other.wanted;
}

LiquidTracker::LiquidTracker(const level::Level& level)
    : cell_size_(
          std::max(cell_spacings * level.spacing, std::max(level.size.x, level.size.y) / max_cells_per_side)),
      size_(glm::ivec2(level.size / cell_size_) + 1),
      cells_(static_cast<std::size_t>(size_.x) * size_.y) {
    for (const level::Goal& goal : level.goals) {
        wanted_materials_ |= physics::material_bit(goal.liquid);
        goals_.push_back(geometry::bounds_of(goal.outline));
    }
}

void LiquidTracker::fill_cells(const RenderState& state) {
    for (const WetCell& wet : wet_cells_) cell_at(wet.place).wet = none;
    wet_cells_.clear();
    const std::size_t stride = (state.particles.size() + state.sleeping.size()) / max_samples + 1;
    const auto count = static_cast<float>(stride);
    for (const std::vector<physics::Particle>* const particles : {&state.particles, &state.sleeping}) {
        for (std::size_t i = 0; i < particles->size(); i += stride) {
            const physics::Particle& particle = (*particles)[i];
            if (particle.material.id() == physics::materials::stone) continue;
            const glm::ivec2 place = glm::clamp(particle.position / cell_size_, Vec2(0), Vec2(size_ - 1));
            Cell& cell = cell_at(place);
            if (cell.wet == none) {
                cell.wet = static_cast<int>(wet_cells_.size());
                wet_cells_.push_back({place});
                if (centre_ && seconds_ - cell.last_wet > seconds_to_dry) cell.first_wet = seconds_;
                cell.last_wet = seconds_;
            }
            const double weight = still_weight + std::min(glm::length(particle.velocity), max_speed_weight);
            const DVec2 position = particle.position;
            wet_cells_[cell.wet].sums +=
                {weight,
                 weight * position,
                 weight * square(position),
                 weight * DVec2(particle.velocity),
                 seconds_ - cell.first_wet < travel_seconds ? count : 0,
                 physics::has_material(wanted_materials_, particle.material.id()) ? count : 0.1f * count};
        }
    }
}

LiquidTracker::Cluster LiquidTracker::gather_cluster(int first, float reach) {
    Cluster cluster;
    wet_cells_[first].is_in_cluster = true;
    for (std::vector<int> open{first}; !open.empty();) {
        const WetCell wet = wet_cells_[open.back()];
        open.pop_back();
        cluster.sums += wet.sums;
        cluster.is_near |=
            centre_ && glm::distance(Vec2(wet.sums.position / wet.sums.weight), *centre_) < reach;
        for (int i = 0; i < 9; ++i) {
            const int other =
                cell_at(glm::clamp(wet.place + glm::ivec2(i % 3 - 1, i / 3 - 1), {0, 0}, size_ - 1)).wet;
            if (other != none && !std::exchange(wet_cells_[other].is_in_cluster, true)) open.push_back(other);
        }
    }
    const Vec2 centre = cluster.sums.position / cluster.sums.weight;
    if (std::any_of(goals_.begin(), goals_.end(), [&](const Aabb& goal) { return goal.contains(centre); }))
        cluster.sums.wanted *= 0.01f;
    return cluster;
}

std::optional<LiquidTracker::Subject> LiquidTracker::update(const RenderState& state, float reach,
                                                            double seconds) {
    seconds_ += static_cast<float>(seconds);
    fill_cells(state);
    if (wet_cells_.empty()) return std::nullopt;
    Sums near;
    Sums rival;
    const auto rank_of = [](const Sums& sums) {
        return std::pair(std::max(sums.travel, min_travel), sums.wanted);
    };
    for (int i = 0; i < std::ssize(wet_cells_); ++i) {
        if (wet_cells_[i].is_in_cluster) continue;
        const Cluster cluster = gather_cluster(i, reach);
        if (cluster.is_near) {
            near += cluster.sums;
        } else if (rank_of(cluster.sums) > rank_of(rival)) {
            rival = cluster.sums;
        }
    }
    // A few drops that were left behind do not hold the focus.
    const bool is_spent = near.wanted < std::min(min_travel, 0.05f * rival.wanted);
    const bool switches =
        near.weight == 0 || is_spent || rival.travel > min_travel + travel_to_switch * near.travel;
    const Sums& sums = switches ? rival : near;
    const DVec2 centre = sums.position / sums.weight;
    centre_ = centre;
    return Subject{centre, glm::sqrt(glm::max(sums.squared_position / sums.weight - square(centre), 0.0)),
                   sums.velocity / sums.weight};
}

}  // namespace slosh::render
