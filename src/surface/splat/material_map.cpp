#include "slosh/surface/splat/material_map.h"

#include <algorithm>
#include <cstring>

namespace slosh::surface {
namespace {

constexpr float max_margin = 2.5f;  // This is about the amount inside a pool.

MaterialMap::Texel texel_of(glm::vec3 colour, std::uint8_t id_and_margin) {
    const glm::vec<3, std::uint8_t> bytes(glm::clamp(colour, 0.0f, 1.0f) * 255.0f + 0.5f);
    return {bytes.x, bytes.y, bytes.z, id_and_margin};
}

}  // namespace

// This is a quadratic interpolation between the three primaries. It passes through a bright secondary colour
// half way between each pair.
glm::vec3 colour_of(physics::Dye dye) {
    const glm::vec3 red(0.96f, 0.18f, 0.27f);
    const glm::vec3 yellow(1.0f, 0.86f, 0.14f);
    const glm::vec3 blue(0.16f, 0.30f, 0.98f);
    const physics::Dye mix = dye / std::max(dye.x + dye.y + dye.z, 1e-6f);
    const physics::Dye pure = mix * (2.0f * mix - 1.0f);
    return pure.x * red + pure.y * yellow + pure.z * blue +
           4.0f * (mix.x * mix.y * glm::vec3(1.0f, 0.52f, 0.10f) +
                   mix.y * mix.z * glm::vec3(0.16f, 0.80f, 0.26f) +
                   mix.x * mix.z * glm::vec3(0.62f, 0.24f, 0.88f));
}

MaterialMap::MaterialMap(const MaterialPalette& palette, std::size_t cells, std::size_t texels)
    : dyed_(palette.dyed), texels_(texels) {
    for (physics::MaterialId material_id = 0; material_id <= physics::materials::stone; ++material_id) {
        if (!physics::has_material(palette.material_set, material_id) &&
            (material_id != physics::materials::water || palette.material_set != 0))
            continue;
        layer_of_[material_id] = static_cast<int>(layer_materials_.size());
        layer_materials_.push_back(material_id);
        const Texel texel =
            texel_of(palette.colours[material_id], static_cast<std::uint8_t>(material_id << 4U));
        std::memcpy(&packed_[material_id], &texel, sizeof(texel));
    }
    layers_ = static_cast<int>(layer_materials_.size()) + (dyed_ ? 3 : 0);
    sums_.resize(cells * layers_);
    sleeping_sums_.resize(sums_.size());
}

void MaterialMap::clear(int first, int count) {
    std::fill_n(&sums_[first * layers_], count * layers_, Float4{});
}

void MaterialMap::save_sleeping(int first, int count) {
    std::copy_n(&sums_[first * layers_], count * layers_, &sleeping_sums_[first * layers_]);
}

void MaterialMap::restore_sleeping(int first, int count) {
    std::copy_n(&sleeping_sums_[first * layers_], count * layers_, &sums_[first * layers_]);
}

void MaterialMap::pack_texels(int first, int count, int first_texel) {
    Texel* texels = &texels_[first_texel];
    for (int cell = first; cell < first + count; ++cell, texels += 4) {
        const Float4* const sums = &sums_[cell * layers_];
        Float4 best{};
        Float4 second{};
        Float4 amount{};
        Int4 packed{};
        for (std::size_t layer = 0; layer < layer_materials_.size(); ++layer) {
            packed = sums[layer] > best ? packed_[layer_materials_[layer]] : packed;
            second = max(second, min(best, sums[layer]));
            best = max(best, sums[layer]);
            amount += sums[layer];
        }
        const Float4 margin = min((best - second) * (15 / max_margin) + 0.99f, splat(15));
        packed |= __builtin_convertvector(margin, Int4) << 24;
        std::memcpy(texels, &packed, sizeof(packed));
        if (dyed_ && hsum(amount) > 0) apply_dye(cell, amount, texels);
    }
}

void MaterialMap::apply_dye(int cell, Float4 amount, Texel* texels) {
    const Float4* const channels = &sums_[(cell + 1) * layers_ - 3];
    for (int lane = 0; lane < 4; ++lane) {
        const physics::Dye dye = physics::Dye(channels[0][lane], channels[1][lane], channels[2][lane]) /
                                 std::max(amount[lane], 1e-6f);
        const float clear = std::max(1 - (dye.x + dye.y + dye.z), 0.0f);
        Texel& texel = texels[lane];
        if (clear == 1) continue;
        texel = texel_of(
            glm::mix(colour_of(dye), glm::vec3(texel.red, texel.green, texel.blue) / 255.0f, clear * clear),
            texel.id_and_margin);
    }
}

}  // namespace slosh::surface
