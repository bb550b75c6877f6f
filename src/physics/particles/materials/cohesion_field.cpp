// Particles are splatted onto a coarse grid with bilinear weights, and the grid is blurred with a [1 2 1] / 4
// filter along each axis. A particle's acceleration is proportional to the gradient of the result, found by
// central differences and sampled bilinearly.

#include "physics/particles/materials/cohesion_field.h"

#include "physics/particles/particle_tuning.h"

namespace slosh::physics {
namespace {

// The grid has this many empty nodes around the liquid, so the blur and the gradient need no edge cases.
constexpr int grid_margin = 4;

}  // namespace

void CohesionField::reserve(Vec2 board_size) {
    const glm::ivec2 max_size = glm::ivec2(board_size / tray_tuning.cohesion_cell_size) + 4 * grid_margin;
    const int nodes = max_size.x * max_size.y;
    density_.reserve(nodes);
    blur_buffer_.reserve(nodes);
    gradient_.reserve(nodes);
}

void CohesionField::rasterize(const Particles& particles, float lookahead) {
    const auto predicted = [&](int i) { return particles.position(i) + particles.velocity(i) * lookahead; };
    Aabb bounds;
    for (int i = 0; i < particles.count; ++i) {
        if (particles.material_of(i).id() == material_id_) bounds.add(predicted(i));
    }
    if (bounds.empty()) return;
    origin_ = glm::floor(bounds.low / tray_tuning.cohesion_cell_size) - static_cast<float>(grid_margin);
    size_ = glm::ivec2(bounds.high / tray_tuning.cohesion_cell_size - origin_) + grid_margin + 2;

    const int nodes = size_.x * size_.y;
    density_.assign(nodes, 0);
    for (int i = 0; i < particles.count; ++i) {
        if (particles.material_of(i).id() != material_id_) continue;
        const auto [node, fraction] = grid_point_of(predicted(i));
        density_[node] += (1 - fraction.x) * (1 - fraction.y);
        density_[node + 1] += fraction.x * (1 - fraction.y);
        density_[node + size_.x] += (1 - fraction.x) * fraction.y;
        density_[node + size_.x + 1] += fraction.x * fraction.y;
    }
    blur(1);
    blur(size_.x);
    gradient_.assign(nodes, Vec2(0));
    for (int node = size_.x; node < nodes - size_.x; ++node) {
        const Vec2 difference{density_[node + 1] - density_[node - 1],
                              density_[node + size_.x] - density_[node - size_.x]};
        gradient_[node] = difference * tray_tuning.cohesion_gradient_scale;
    }
}

void CohesionField::apply(const Particles& particles, Range range, float strength, Particles& next) const {
    for (int i = range.begin; i < range.end; ++i) {
        if (particles.material_of(i).id() != material_id_) continue;
        const auto [node, fraction] = grid_point_of(particles.position(i));
        const Vec2 below = gradient_[node] + (gradient_[node + 1] - gradient_[node]) * fraction.x;
        const Vec2 above = gradient_[node + size_.x] +
                           (gradient_[node + size_.x + 1] - gradient_[node + size_.x]) * fraction.x;
        const Vec2 acceleration = (below + (above - below) * fraction.y) * strength;
        next.vx[i] += acceleration.x;
        next.vy[i] += acceleration.y;
    }
}

CohesionField::GridPoint CohesionField::grid_point_of(Vec2 point) const {
    const Vec2 grid_position =
        glm::clamp(point / tray_tuning.cohesion_cell_size - origin_, Vec2(0), Vec2(size_ - 2));
    const glm::ivec2 node(grid_position);
    return {node.y * size_.x + node.x, grid_position - Vec2(node)};
}

void CohesionField::blur(int stride) {
    blur_buffer_ = density_;
    for (int node = stride; node < std::ssize(density_) - stride; ++node) {
        density_[node] =
            0.25f * (blur_buffer_[node - stride] + blur_buffer_[node + stride]) + 0.5f * blur_buffer_[node];
    }
}

}  // namespace slosh::physics
