#include "slosh/field/field.h"

#include "blur.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int usual_side = 256;
constexpr float radius_in_spacings = 1.65f;  // less makes the surface bumpy, more makes drops fat
constexpr float least_radius = 1.9f;         // texels; a smaller drop would flicker as it crossed them
constexpr float halo_in_radii = 1.0f;
constexpr float depth_in_radii = 4.5f;

// Texels are summed in aligned groups of four, so that a load never straddles the last ball's stores.
constexpr int group = 4;

std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(static_cast<int>(std::min(share * 255 + 0.5f, 255.0f)));
}

}  // namespace

Field::Field(Vec2 board, float spacing)
    : side_(usual_side),
      texel_size_(std::max(board.x, board.y) / static_cast<float>(side_)),
      rows_(std::min(side_, static_cast<int>(board.y / texel_size_) + 3)),
      radius_(std::max(radius_in_spacings * spacing / texel_size_, least_radius)),
      amount_(static_cast<std::size_t>(side_) * rows_),
      momentum_(amount_.size()),
      cover_(amount_.size()),
      spare_(amount_.size()),
      texels_(static_cast<std::size_t>(side_) * side_) {}

void Field::splat(std::span<const Particle> particles, float lag) {
    std::fill(amount_.begin(), amount_.end(), 0.0f);
    std::fill(momentum_.begin(), momentum_.end(), 0.0f);
    for (const Particle& particle : particles) {
        add_ball((particle.position - particle.velocity * lag) / texel_size_ - 0.5f,
                 glm::length(particle.velocity));
    }
    shade();
}

void Field::add_ball(Vec2 centre, float speed) {
    const glm::ivec2 first = glm::max(glm::ivec2(centre - radius_ + 1.0f), 0);
    const glm::ivec2 last = glm::min(glm::ivec2(centre + radius_), {side_ - 1, rows_ - 1});
    const float scale = 1 / square(radius_);
    for (int x = first.x / group * group; x <= last.x; x += group) {
        float across[group];
        for (int i = 0; i < group; ++i) across[i] = 1 - square(static_cast<float>(x + i) - centre.x) * scale;
        for (int y = first.y; y <= last.y; ++y) {
            const float up = square(static_cast<float>(y) - centre.y) * scale;
            float* __restrict const amount = &amount_[y * side_ + x];
            float* __restrict const momentum = &momentum_[y * side_ + x];
            float ball[group];
            for (int i = 0; i < group; ++i)
                ball[i] = square(0.5f * (across[i] - up + std::abs(across[i] - up)));
            for (int i = 0; i < group; ++i) amount[i] += ball[i];
            for (int i = 0; i < group; ++i) momentum[i] += ball[i] * speed;
        }
    }
}

void Field::shade() {
    const std::size_t count = amount_.size();
    const float* __restrict const amount = amount_.data();
    const float* __restrict const momentum = momentum_.data();
    std::uint8_t* __restrict const cover = cover_.data();
    Texel* __restrict const texels = texels_.data();

    for (std::size_t i = 0; i < count; ++i) cover[i] = to_byte(amount[i] / (4 * threshold));
    for (int pass = 0; pass < 2; ++pass)
        box_blur(cover_, side_, static_cast<int>(std::lround(radius_ * halo_in_radii)), spare_);
    for (std::size_t i = 0; i < count; ++i) {
        texels[i] = {0, to_byte(momentum[i] / (amount[i] + 1e-3f) / top_speed), cover[i],
                     to_byte(amount[i] / top_amount)};
    }
    box_blur(cover_, side_, static_cast<int>(radius_ * depth_in_radii), spare_);
    for (std::size_t i = 0; i < count; ++i) texels[i].depth = cover[i];
}

}  // namespace slosh
