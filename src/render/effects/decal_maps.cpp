#include "slosh/render/effects/decal_maps.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

constexpr float wetness_per_tick = 130;
constexpr float max_map_side = 2000;
constexpr int glow_blur_passes = 5;

DecalMaps::Map make_decal_map(Vec2 board, float texel_size) {
    DecalMaps::Map map{glm::ivec2(board / texel_size) + 2, texel_size};
    map.texels.resize(static_cast<std::size_t>(map.size.x) * map.size.y);
    return map;
}

// Calls `add(index, weight)` for the four texels around a point, with bilinear weights.
template <class Add>
void splat_bilinear(const DecalMaps::Map& map, Vec2 point, const Add& add) {
    const Vec2 position = glm::clamp(point * (1 / map.texel_size) - 0.5f, Vec2(0), Vec2(map.size) - 1.01f);
    const glm::ivec2 corner(position);
    const Vec2 fraction = position - Vec2(corner);
    const int index = corner.y * map.size.x + corner.x;
    add(index, (1 - fraction.x) * (1 - fraction.y));
    add(index + 1, fraction.x * (1 - fraction.y));
    add(index + map.size.x, (1 - fraction.x) * fraction.y);
    add(index + map.size.x + 1, fraction.x * fraction.y);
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

DecalMaps::DecalMaps(const level::Level& level) : hot_materials_(level.hot_materials()) {
    for (physics::MaterialId material_id = 0; material_id < level.liquid_count(); ++material_id) {
        const physics::Material& material = level.liquids[material_id].material;
        wetting_materials_ |=
            !material.gas && material.cohesion < 0.5f ? physics::material_bit(material_id) : 0;
    }
    // Each map is sent to the GPU in every frame, so a large board gets larger texels.
    const auto texel_size_for = [&](float wanted, float max_texels) {
        return std::max({wanted, std::sqrt(level.size.x * level.size.y / max_texels),
                         level.size.x / max_map_side, level.size.y / max_map_side});
    };
    wetness_ = make_decal_map(level.size, texel_size_for(level.spacing, 200'000));
    if (hot_materials_ == 0) return;
    glow_ = make_decal_map(level.size, texel_size_for(1.14f * style_scale_of(level), 6'000));
    heat_.resize(glow_.texels.size());
    particle_coverage_ = square(level.spacing / glow_.texel_size);
}

// In a large level the particles take turns, which hardly shows at its scale.
void DecalMaps::add_wetness(std::span<const physics::Particle> particles, int tick) {
    const std::size_t stride = particles.size() / level::Level::particle_budget + 1;
    const float amount = wetness_per_tick * static_cast<float>(stride);
    std::uint8_t* const texels = wetness_.texels.data();
    for (std::size_t i = tick % stride; i < particles.size(); i += stride) {
        if (!physics::has_material(wetting_materials_, particles[i].material.id())) continue;
        splat_bilinear(wetness_, particles[i].position, [=](int index, float weight) {
            texels[index] = static_cast<std::uint8_t>(
                std::min(texels[index] + static_cast<int>(amount * weight), max_wetness));
        });
    }
}

void DecalMaps::dry(int amount) {
    const auto step = static_cast<std::uint8_t>(amount);
    for (std::uint8_t& texel : wetness_.texels) texel -= std::min(texel, step);
}

void DecalMaps::update_glow(const RenderState& state) {
    if (hot_materials_ == 0) return;
    std::fill(heat_.begin(), heat_.end(), 0.0f);
    for (const std::vector<physics::Particle>* const particles : {&state.particles, &state.sleeping}) {
        for (const physics::Particle& particle : *particles) {
            if (physics::has_material(hot_materials_, particle.material.id()))
                splat_bilinear(glow_, particle.position,
                               [&](int index, float weight) { heat_[index] += weight * particle_coverage_; });
        }
    }
    for (int pass = 0; pass < glow_blur_passes; ++pass) {
        blur_lines(heat_, glow_.size.y, glow_.size.x, glow_.size.x, 1);
        blur_lines(heat_, glow_.size.x, 1, glow_.size.y, glow_.size.x);
    }
    std::transform(heat_.begin(), heat_.end(), glow_.texels.begin(), [](float heat) {
        return static_cast<std::uint8_t>(255 * std::sqrt(std::min(heat, 1.0f)));
    });
}

}  // namespace slosh::render
