#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// Maps of what the liquid leaves on the board: wet marks that dry, and the glow of hot materials.
class Stains {
public:
    static constexpr int soaked = 255;

    /// A grid with one byte per texel. Its rows start at the board's origin.
    struct Map {
        glm::ivec2 size{0};
        float texel_size = 0;
        std::vector<std::uint8_t> texels{};
    };

    explicit Stains(const Level& level);

    void soak(std::span<const Particle> particles);
    void dry(int by);
    void shine(const Moment& now);

    const Map& wet() const { return wet_; }

    /// Returns the glow map, which is empty if the level has no hot material.
    const Map& glow() const { return glow_; }

private:
    Kinds wetting_ = 0;
    Kinds hot_ = 0;
    float particle_share_ = 0;  ///< The fraction of a glow texel that one particle covers.
    Map wet_;
    Map glow_;
    std::vector<float> heat_;
};

}  // namespace slosh
