#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// What the liquid leaves on the board: wet marks that dry, and the light of what is hot.
class Stains {
public:
    static constexpr int soaked = 255;

    /// Bytes in rows, from the board's origin.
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

    /// It has no texels where nothing can be hot.
    const Map& glow() const { return glow_; }

private:
    Kinds wetting_ = 0;
    Kinds hot_ = 0;
    float particle_share_ = 0;  ///< Of a texel of the glow.
    Map wet_;
    Map glow_;
    std::vector<float> heat_;
};

}  // namespace slosh
