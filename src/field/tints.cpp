#include "slosh/field/tints.h"

#include <algorithm>
#include <cstring>

namespace slosh {
namespace {

constexpr float widest_margin = 2.5f;  // This is about the amount inside a pool.

Tints::Texel texel_of(glm::vec3 colour, std::uint8_t claim) {
    const glm::vec<3, std::uint8_t> bytes(glm::clamp(colour, 0.0f, 1.0f) * 255.0f + 0.5f);
    return {bytes.x, bytes.y, bytes.z, claim};
}

}  // namespace

// This is a quadratic interpolation between the three primaries. It passes through a bright secondary colour
// half way between each pair.
glm::vec3 colour_of(Dye dye) {
    const glm::vec3 red(0.96f, 0.18f, 0.27f);
    const glm::vec3 yellow(1.0f, 0.86f, 0.14f);
    const glm::vec3 blue(0.16f, 0.30f, 0.98f);
    const Dye mix = dye / std::max(dye.x + dye.y + dye.z, 1e-6f);
    const Dye pure = mix * (2.0f * mix - 1.0f);
    return pure.x * red + pure.y * yellow + pure.z * blue +
           4.0f * (mix.x * mix.y * glm::vec3(1.0f, 0.52f, 0.10f) +
                   mix.y * mix.z * glm::vec3(0.16f, 0.80f, 0.26f) +
                   mix.x * mix.z * glm::vec3(0.62f, 0.24f, 0.88f));
}

Tints::Tints(const Inks& inks, std::size_t cells, std::size_t texels) : dyed_(inks.dyed), texels_(texels) {
    for (Kind kind = 0; kind <= kind::stone; ++kind) {
        if (!has(inks.kinds, kind) && (kind != kind::water || inks.kinds != 0)) continue;
        layer_of_[kind] = static_cast<int>(kinds_.size());
        kinds_.push_back(kind);
        const Texel texel = texel_of(inks.colours[kind], static_cast<std::uint8_t>(kind << 4U));
        std::memcpy(&packed_[kind], &texel, sizeof(texel));
    }
    layers_ = static_cast<int>(kinds_.size()) + (dyed_ ? 3 : 0);
    sums_.resize(cells * layers_);
    frozen_.resize(sums_.size());
}

void Tints::clear(int first, int count) {
    std::fill_n(&sums_[first * layers_], count * layers_, Four{});
}

void Tints::keep_as_frozen(int first, int count) {
    std::copy_n(&sums_[first * layers_], count * layers_, &frozen_[first * layers_]);
}

void Tints::reset_to_frozen(int first, int count) {
    std::copy_n(&frozen_[first * layers_], count * layers_, &sums_[first * layers_]);
}

void Tints::finish(int first, int count) {
    for (int cell = first; cell < first + count; ++cell) {
        const Four* const sums = &sums_[cell * layers_];
        Four best{};
        Four second{};
        Four amount{};
        FourInts packed{};
        for (std::size_t layer = 0; layer < kinds_.size(); ++layer) {
            packed = sums[layer] > best ? packed_[kinds_[layer]] : packed;
            second = greater(second, lesser(best, sums[layer]));
            best = greater(best, sums[layer]);
            amount += sums[layer];
        }
        const Four margin = lesser((best - second) * (15 / widest_margin) + 0.99f, spread(15));
        packed |= __builtin_convertvector(margin, FourInts) << 24;
        std::memcpy(&texels_[4 * cell], &packed, sizeof(packed));
        if (dyed_ && total(amount) > 0) dye(cell, amount);
    }
}

void Tints::dye(int cell, Four amount) {
    const Four* const parts = &sums_[(cell + 1) * layers_ - 3];
    for (int lane = 0; lane < 4; ++lane) {
        const Dye dye = Dye(parts[0][lane], parts[1][lane], parts[2][lane]) / std::max(amount[lane], 1e-6f);
        const float clear = std::max(1 - (dye.x + dye.y + dye.z), 0.0f);
        Texel& texel = texels_[4 * cell + lane];
        if (clear == 1) continue;
        texel = texel_of(
            glm::mix(colour_of(dye), glm::vec3(texel.red, texel.green, texel.blue) / 255.0f, clear * clear),
            texel.claim);
    }
}

}  // namespace slosh
