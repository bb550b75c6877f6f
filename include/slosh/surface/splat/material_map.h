#pragma once

#include "slosh/base/float4.h"
#include "slosh/physics/common/particle_material.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh::surface {

/// The materials that a level uses, and their colours.
struct MaterialPalette {
    physics::MaterialSet material_set = 0;
    physics::PerMaterial<glm::vec3> colours{};
    bool dyed = false;
};

/// Returns the colour of a dye at full strength.
glm::vec3 colour_of(physics::Dye dye);

/// A second image beside the field. Each texel holds the dominant material, and its margin over the next
/// strongest. The shader draws a border where two margins are equal, so the border is as smooth as the
/// surface and shows no blended third colour.
class MaterialMap {
public:
    struct Texel {
        std::uint8_t red, green, blue;
        std::uint8_t
            id_and_margin;  ///< The high four bits are the material id, and the low four are the margin.

        bool operator==(const Texel&) const = default;
    };

    /// A cell is four texels of a row.
    MaterialMap(const MaterialPalette& palette, std::size_t cells, std::size_t texels);

    /// Returns a function that adds a ball of this material to a cell.
    auto accumulator_for(physics::ParticleMaterial material) {
        return [own = &sums_[layer_of_[material.id()]],
                dyes = material.is_dyed() ? &sums_[layers_ - 3] : nullptr, dye = material.dye(),
                layers = layers_](int cell, Float4 ball) {
            own[cell * layers] += ball;
            if (dyes == nullptr) return;
            for (int channel = 0; channel < 3; ++channel)
                dyes[cell * layers + channel] += ball * dye[channel];
        };
    }

    // Field calls these for each range of cells, at the same steps as for its own sums.
    void clear(int first, int count);
    void save_sleeping(int first, int count);
    void restore_sleeping(int first, int count);
    void pack_texels(int first, int count, int first_texel);

    std::span<const Texel> texels() const { return texels_; }

private:
    void apply_dye(int cell, Float4 amount, Texel* texels);

    bool dyed_;
    std::vector<physics::MaterialId>
        layer_materials_;  ///< The material of each layer. With dye, three more layers follow.
    physics::PerMaterial<int> layer_of_{};
    physics::PerMaterial<int> packed_{};  ///< Each material's Texel, with a margin of 0.
    int layers_ = 0;
    std::vector<Float4> sums_;
    std::vector<Float4> sleeping_sums_;
    std::vector<Texel> texels_;
};

}  // namespace slosh::surface
