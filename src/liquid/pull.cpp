// Particles are splatted onto a coarse grid with bilinear weights, and the grid is blurred with a [1 2 1] / 4
// filter along each axis. A particle's acceleration is proportional to the gradient of the result, found by
// central differences and sampled bilinearly.

#include "pull.h"

#include "tuning.h"

namespace slosh {
namespace {

// The grid has this many empty nodes around the liquid, so the blur and the gradient need no edge cases.
constexpr int rim = 4;

}  // namespace

void Pull::reserve(Vec2 board) {
    const glm::ivec2 most = glm::ivec2(board / tray_tuning.pull_cell) + 4 * rim;
    const int nodes = most.x * most.y;
    amount_.reserve(nodes);
    spare_.reserve(nodes);
    slope_.reserve(nodes);
}

void Pull::picture(const Particles& particles, float lead) {
    const auto ahead = [&](int i) { return particles.position(i) + particles.velocity(i) * lead; };
    Box bounds;
    for (int i = 0; i < particles.count; ++i) {
        if (particles.stuff_of(i).kind() == kind_) bounds.add(ahead(i));
    }
    if (bounds.empty()) return;
    origin_ = glm::floor(bounds.low / tray_tuning.pull_cell) - static_cast<float>(rim);
    size_ = glm::ivec2(bounds.high / tray_tuning.pull_cell - origin_) + rim + 2;

    const int nodes = size_.x * size_.y;
    amount_.assign(nodes, 0);
    for (int i = 0; i < particles.count; ++i) {
        if (particles.stuff_of(i).kind() != kind_) continue;
        const auto [node, share] = place_of(ahead(i));
        amount_[node] += (1 - share.x) * (1 - share.y);
        amount_[node + 1] += share.x * (1 - share.y);
        amount_[node + size_.x] += (1 - share.x) * share.y;
        amount_[node + size_.x + 1] += share.x * share.y;
    }
    blur(1);
    blur(size_.x);
    slope_.assign(nodes, Vec2(0));
    for (int node = size_.x; node < nodes - size_.x; ++node) {
        const Vec2 rise{amount_[node + 1] - amount_[node - 1],
                        amount_[node + size_.x] - amount_[node - size_.x]};
        slope_[node] = rise * tray_tuning.pull_weight;
    }
}

void Pull::add(const Particles& particles, Range range, float strength, Particles& next) const {
    for (int i = range.begin; i < range.end; ++i) {
        if (particles.stuff_of(i).kind() != kind_) continue;
        const auto [node, share] = place_of(particles.position(i));
        const Vec2 below = slope_[node] + (slope_[node + 1] - slope_[node]) * share.x;
        const Vec2 above =
            slope_[node + size_.x] + (slope_[node + size_.x + 1] - slope_[node + size_.x]) * share.x;
        const Vec2 pull = (below + (above - below) * share.y) * strength;
        next.vx[i] += pull.x;
        next.vy[i] += pull.y;
    }
}

Pull::Place Pull::place_of(Vec2 point) const {
    const Vec2 place = glm::clamp(point / tray_tuning.pull_cell - origin_, Vec2(0), Vec2(size_ - 2));
    const glm::ivec2 node(place);
    return {node.y * size_.x + node.x, place - Vec2(node)};
}

void Pull::blur(int stride) {
    spare_ = amount_;
    for (int node = stride; node < std::ssize(amount_) - stride; ++node) {
        amount_[node] = 0.25f * (spare_[node - stride] + spare_[node + stride]) + 0.5f * spare_[node];
    }
}

}  // namespace slosh
