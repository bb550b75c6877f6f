#pragma once

#include "slosh/core/four.h"
#include "slosh/core/particle.h"
#include "slosh/field/tints.h"

#include <cstdint>
#include <optional>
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

    /// Texels from `low` up to but not including `high`.
    struct Patch {
        glm::ivec2 low{0};
        glm::ivec2 high{0};

        bool empty() const { return low.x >= high.x || low.y >= high.y; }
    };

    static constexpr float top_speed = 6;
    static constexpr float top_amount = 4;

    /// The amount at the liquid's edge. A lone drop must stay above it when the field is filtered.
    static constexpr float threshold = 0.45f;

    /// It is 256 texels a side, and up to 1024 where a particle would be smaller than a texel.
    /// It has tints where it is given inks.
    Field(Vec2 board, float spacing, const std::optional<Inks>& inks = std::nullopt);

    /// In metres.
    static float ball_radius_for(Vec2 board, float spacing);
    static float texel_size_for(Vec2 board, float spacing);

    /// These stay in every picture until they are replaced, and cost nothing more.
    void set_frozen(std::span<const Particle> particles);

    /// Draws each particle where it was `lag` seconds ago. Returns the part of the picture that was redrawn.
    Patch splat(std::span<const Particle> particles, float lag);

    int side() const { return side_; }
    float texel_size() const { return texel_size_; }
    float ball_radius() const { return radius_ * texel_size_; }

    /// How far past a pool's last particles its picture can reach, in metres.
    float overhang() const;

    std::span<const Texel> texels() const { return texels_; }
    const std::optional<Tints>& tints() const { return tints_; }

private:
    /// Four texels of a row, so that a ball is added with whole, aligned vectors.
    struct Sum {
        Four amount;
        Four momentum;
    };

    Vec2 to_texels(Vec2 point) const { return point / texel_size_ - 0.5f; }

    Patch grown(const Patch& patch, int margin) const;
    Patch under(const Box& centres) const;

    /// Calls `visit(first, count)` with each row's sums.
    template <class Visit>
    void for_each_row(const Patch& patch, const Visit& visit) const;

    void add_ball(Vec2 centre, float speed, Stuff stuff);
    template <class Also>
    void add_ball(Vec2 centre, float speed, const Also& also);
    void finish(const Patch& patch);
    Patch shade(const Patch& changed);

    int side_;
    float texel_size_;
    int rows_;        ///< Those that the board covers. The rest stay empty.
    float radius_;    ///< In texels.
    float crowding_;  ///< A ball's radius in spacings.
    std::vector<Vec2> frozen_places_;
    std::vector<Sum> frozen_;
    std::vector<Sum> sums_;
    Patch stale_;  ///< Where the last picture differs from the frozen particles alone.
    std::vector<std::uint8_t> blurred_;
    std::vector<std::uint8_t> spare_;
    std::vector<Texel> texels_;
    std::optional<Tints> tints_;
};

}  // namespace slosh
