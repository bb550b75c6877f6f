#pragma once

#include "slosh/render/render_state.h"

namespace slosh::render {

/// Maps of what the liquid leaves on the board: wet marks that dry, and the glow of hot materials.
class DecalMaps {
public:
    static constexpr int max_wetness = 255;

    /// A grid with one byte per texel. Its rows start at the board's origin.
    struct Map {
        glm::ivec2 size{0};
        float texel_size = 0;
        std::vector<std::uint8_t> texels{};
    };

    explicit DecalMaps(const level::Level& level);

    void add_wetness(std::span<const physics::Particle> particles, int tick);
    void dry(int amount);
    void update_glow(const RenderState& state);

    const Map& wetness() const { return wetness_; }

    /// Returns the glow map, which is empty if the level has no hot material.
    const Map& glow() const { return glow_; }

private:
    physics::MaterialSet wetting_materials_ = 0;
    physics::MaterialSet hot_materials_ = 0;
    float particle_coverage_ = 0;  ///< The fraction of a glow texel that one particle covers.
    Map wetness_;
    Map glow_;
    std::vector<float> heat_;
};

}  // namespace slosh::render
