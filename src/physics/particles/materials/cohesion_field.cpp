// Particles are splatted onto a coarse grid with bilinear weights, and the grid is blurred with a [1 2 1] / 4
// filter along each axis. A particle's acceleration is proportional to the gradient of the result, found by
// central differences and sampled bilinearly. All of that is linear, so it is summed over the pairs of
// clusters, and a pair that a solid separates is left out.

#include "physics/particles/materials/cohesion_field.h"

#include "physics/particles/particle_tuning.h"

#include <utility>

namespace slosh::physics {
namespace {

constexpr int reach = 3;  // In cells. The grid has a margin of more than this, so there are no edge cases.
constexpr int grid_margin = reach + 3;

// Returns the gradient at a node from a unit of density at another, which is `offset` from it.
constexpr Vec2 gradient_from(glm::ivec2 offset) {
    const auto blur = [](int distance) {
        return distance == 0 ? 0.5f : distance * distance == 1 ? 0.25f : 0;
    };
    return {(blur(offset.x - 1) - blur(offset.x + 1)) * blur(offset.y),
            (blur(offset.y - 1) - blur(offset.y + 1)) * blur(offset.x)};
}

constexpr int table_side = 2 * reach + 3;
const auto gradient_table = [] {
    std::array<Vec2, std::size_t{table_side} * table_side> table{};
    for (int i = 0; i < std::ssize(table); ++i)
        table.at(i) = gradient_from(glm::ivec2(i % table_side, i / table_side) - (reach + 1));
    return table;
}();

}  // namespace

void CohesionField::reserve(Vec2 board_size, int particles) {
    const glm::ivec2 size = glm::ivec2(board_size / tray_tuning.cohesion_cell_size) + 2 * grid_margin + 1;
    columns_ = size.x;
    first_cluster_.resize(static_cast<std::size_t>(size.x) * size.y, none);
    members_.reserve(particles);
    clusters_.reserve(particles / 4 + 64);
}

void CohesionField::apply(Particles& particles, MaterialId material_id, const Solids& solids, float strength,
                          float lookahead) {
    Aabb liquid_bounds;
    for (int i = 0; i < particles.count; ++i) liquid_bounds.add(particles.position(i));
    nearby_solids_.clear();
    for (const Solid& solid : solids) {
        if (solid.world_bounds().overlaps(liquid_bounds))
            nearby_solids_.emplace_back(solid.world_bounds(), &solid);
    }
    find_clusters(particles, material_id, lookahead);
    for (int index = 0; index < std::ssize(clusters_); ++index) add_pulls_round(index);
    for (const auto& [i, index, weights] : members_) {
        Vec2 gradient(0);
        for (std::size_t corner = 0; corner < 4; ++corner)
            gradient += clusters_[index].gradients[corner] * weights[corner];
        particles.field_x[i] += gradient.x * strength * tray_tuning.cohesion_gradient_scale;
        particles.field_y[i] += gradient.y * strength * tray_tuning.cohesion_gradient_scale;
    }
    for (const Cluster& cluster : clusters_) first_cluster_[cluster.node] = none;
}

void CohesionField::find_clusters(const Particles& particles, MaterialId material_id, float lookahead) {
    clusters_.clear();
    members_.clear();
    for (int i = 0; i < particles.count; ++i) {
        if (particles.material_of(i).id() != material_id) continue;
        const Vec2 position = particles.position(i);
        const Vec2 predicted =
            position + clamp_length(particles.velocity(i) * lookahead, 2 * tray_tuning.cohesion_cell_size);
        const Vec2 on_grid = predicted / tray_tuning.cohesion_cell_size + static_cast<float>(grid_margin);
        const glm::ivec2 cell(on_grid);
        const int node = cell.y * columns_ + cell.x;
        int index = first_cluster_[node];
        while (index != none && is_hidden(clusters_[index].seed, position)) index = clusters_[index].next;
        if (index == none) {
            index = static_cast<int>(clusters_.size());
            clusters_.push_back({node, std::exchange(first_cluster_[node], index), position});
        }
        const Vec2 high = on_grid - Vec2(cell);
        const Vec2 low = 1.0f - high;
        members_.push_back({i, index, {low.x * low.y, high.x * low.y, low.x * high.y, high.x * high.y}});
        Cluster& cluster = clusters_[index];
        for (std::size_t corner = 0; corner < 4; ++corner)
            cluster.weights[corner] += members_.back().weights[corner];
        cluster.centre += position;
        ++cluster.count;
    }
    for (Cluster& cluster : clusters_) {
        cluster.centre /= static_cast<float>(cluster.count);
        if (is_hidden(cluster.seed, cluster.centre)) cluster.centre = cluster.seed;
    }
}

// Each pair is visited once, so this looks at only half of the cells in reach.
void CohesionField::add_pulls_round(int index) {
    Cluster& cluster = clusters_[index];
    for (int y = 0; y <= reach; ++y) {
        for (int x = y == 0 ? 0 : -reach; x <= reach; ++x) {
            const int first = x == 0 && y == 0 ? index : first_cluster_[cluster.node + y * columns_ + x];
            for (int other = first; other != none; other = clusters_[other].next) {
                if (other == index || !is_hidden(cluster.centre, clusters_[other].centre))
                    add_pull(cluster, clusters_[other], {x, y});
            }
        }
    }
}

// `offset` is from the cell of `a` to that of `b`.
void CohesionField::add_pull(Cluster& a, Cluster& b, glm::ivec2 offset) {
    constexpr std::array<int, 4> corners{0, 1, table_side, table_side + 1};
    const int middle = (offset.y + reach + 1) * table_side + offset.x + reach + 1;
    for (std::size_t i = 0; i < 4; ++i) {
        for (std::size_t j = 0; j < 4; ++j) {
            const Vec2 gradient = gradient_table[middle + corners[j] - corners[i]];
            a.gradients[i] += gradient * b.weights[j];
            if (&a != &b) b.gradients[j] -= gradient * a.weights[i];
        }
    }
}

bool CohesionField::is_hidden(Vec2 from, Vec2 to) const {
    const Aabb box{glm::min(from, to), glm::max(from, to)};
    return std::any_of(nearby_solids_.begin(), nearby_solids_.end(), [&](const auto& nearby) {
        const auto& [bounds, solid] = nearby;
        return bounds.overlaps(box) && solid->separates(solid->pose.to_local(from), solid->pose.to_local(to));
    });
}

}  // namespace slosh::physics
