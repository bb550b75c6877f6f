#pragma once

#include "slosh/core/particle.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// The liquid as metaballs, in a small square picture that is drawn magnified and cut at a threshold.
/// Its texels are square and it starts at the board's origin, so the board's longer side fills it.
class Field {
public:
    struct Texel {
        std::uint8_t depth;   ///< The share of liquid in a wide neighbourhood.
        std::uint8_t speed;   ///< Up to `top_speed`.
        std::uint8_t halo;    ///< The share of liquid in a narrow neighbourhood.
        std::uint8_t amount;  ///< The sum of the metaballs, up to `top_amount`. One is 1 at its centre.
    };

    static constexpr float top_speed = 6;
    static constexpr float top_amount = 4;

    /// The amount at the liquid's edge. A lone drop must stay above it when the field is filtered.
    static constexpr float threshold = 0.45f;

    Field(Vec2 board, float spacing);

    /// Draws each particle where it was `lag` seconds ago.
    void splat(std::span<const Particle> particles, float lag);

    int side() const { return side_; }
    int rows() const { return rows_; }  ///< Those that the board covers. The rest stay empty.
    float texel_size() const { return texel_size_; }
    float ball_radius() const { return radius_ * texel_size_; }
    std::span<const Texel> texels() const { return texels_; }

private:
    void add_ball(Vec2 centre, float speed);
    void shade();

    int side_;
    float texel_size_;
    int rows_;
    float radius_;  ///< In texels.
    std::vector<float> amount_;
    std::vector<float> momentum_;
    std::vector<std::uint8_t> cover_;
    std::vector<std::uint8_t> spare_;
    std::vector<Texel> texels_;
};

}  // namespace slosh
