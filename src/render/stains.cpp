#include "slosh/render/stains.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr float soak_a_tick = 130;
constexpr int glow_blurs = 5;

Stains::Map map_over(Vec2 board, float texel_size) {
    Stains::Map map{glm::ivec2(board / texel_size) + 2, texel_size};
    map.texels.resize(static_cast<std::size_t>(map.size.x) * map.size.y);
    return map;
}

// Calls `add(index, weight)` for the four texels around a point, with bilinear weights.
template <class Add>
void spread_over(const Stains::Map& map, Vec2 point, const Add& add) {
    const Vec2 place = glm::clamp(point * (1 / map.texel_size) - 0.5f, Vec2(0), Vec2(map.size) - 1.01f);
    const glm::ivec2 corner(place);
    const Vec2 past = place - Vec2(corner);
    const int index = corner.y * map.size.x + corner.x;
    add(index, (1 - past.x) * (1 - past.y));
    add(index + 1, past.x * (1 - past.y));
    add(index + map.size.x, (1 - past.x) * past.y);
    add(index + map.size.x + 1, past.x * past.y);
}

// Applies a box blur, three texels wide, to each row or each column. The two steps select which.
void blur_lines(std::vector<float>& values, int lines, int line_step, int length, int step) {
    for (int line = 0; line < lines; ++line) {
        float before = 0;
        for (int i = 0, at = line * line_step; i < length; ++i, at += step)
            values[at] =
                (std::exchange(before, values[at]) + values[at] + (i + 1 < length ? values[at + step] : 0)) /
                3;
    }
}

}  // namespace

Stains::Stains(const Level& level) : hot_(level.hot_kinds()) {
    for (Kind kind = 0; kind < level.kind_count(); ++kind) {
        const Material& material = level.liquids[kind].material;
        wetting_ |= !material.gas && material.cohesion < 0.5f ? only(kind) : 0;
    }
    const float side = std::max(level.size.x, level.size.y);
    wet_ = map_over(level.size, std::max(level.spacing, side / 400));
    if (hot_ == 0) return;
    glow_ = map_over(level.size, side / 44);
    heat_.resize(glow_.texels.size());
    particle_share_ = square(level.spacing / glow_.texel_size);
}

void Stains::soak(std::span<const Particle> particles) {
    std::uint8_t* const texels = wet_.texels.data();
    for (const Particle& particle : particles) {
        if (!has(wetting_, particle.stuff.kind())) continue;
        spread_over(wet_, particle.position, [=](int index, float weight) {
            texels[index] = static_cast<std::uint8_t>(
                std::min(texels[index] + static_cast<int>(soak_a_tick * weight), soaked));
        });
    }
}

void Stains::dry(int by) {
    const auto step = static_cast<std::uint8_t>(by);
    for (std::uint8_t& texel : wet_.texels) texel -= std::min(texel, step);
}

void Stains::shine(const Moment& now) {
    if (hot_ == 0) return;
    std::fill(heat_.begin(), heat_.end(), 0.0f);
    for (const std::vector<Particle>* const particles : {&now.particles, &now.frozen}) {
        for (const Particle& particle : *particles) {
            if (has(hot_, particle.stuff.kind()))
                spread_over(glow_, particle.position,
                            [&](int index, float weight) { heat_[index] += weight * particle_share_; });
        }
    }
    for (int pass = 0; pass < glow_blurs; ++pass) {
        blur_lines(heat_, glow_.size.y, glow_.size.x, glow_.size.x, 1);
        blur_lines(heat_, glow_.size.x, 1, glow_.size.y, glow_.size.x);
    }
    std::transform(heat_.begin(), heat_.end(), glow_.texels.begin(), [](float heat) {
        return static_cast<std::uint8_t>(255 * std::sqrt(std::min(heat, 1.0f)));
    });
}

}  // namespace slosh
