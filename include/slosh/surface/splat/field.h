#pragma once

#include "slosh/base/float4.h"
#include "slosh/physics/common/particle.h"
#include "slosh/surface/splat/material_map.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace slosh::surface {

/// The liquid as a sum of metaballs in a small square image. The renderer magnifies the image and cuts it at
/// a threshold. Texels are square, the image starts at the board's origin, and the board's longer side fills
/// it.
class Field {
public:
    struct Texel {
        std::uint8_t depth;  ///< The fraction of liquid in a wide neighbourhood.
        std::uint8_t speed;  ///< 255 stands for `max_speed`.
        std::uint8_t halo;   ///< The fraction of liquid in a narrow neighbourhood.
        /// The sum of the metaballs, up to `max_amount`. One ball adds 1 at its centre.
        std::uint8_t amount;
    };

    /// A rectangle of texels, from `low` up to but not including `high`.
    struct Patch {
        glm::ivec2 low{0};
        glm::ivec2 high{0};

        bool empty() const { return low.x >= high.x || low.y >= high.y; }
    };

    static constexpr float max_speed = 6;
    static constexpr float max_amount = 4;

    /// The amount at the liquid's edge. A lone drop must stay above it when the field is filtered.
    static constexpr float threshold = 0.45f;

    /// The image is 256 texels wide, and grows up to 1024 if a particle would be smaller than a texel. The
    /// field has a material map only if it is given a palette.
    Field(Vec2 board, float spacing, const std::optional<MaterialPalette>& palette = std::nullopt);

    /// These return metres.
    static float ball_radius_for(Vec2 board, float spacing);
    static float texel_size_for(Vec2 board, float spacing);

    /// Sets the sleeping particles. They stay in every image until they are replaced, at no further cost.
    void set_sleeping(std::span<const physics::Particle> particles);

    /// Draws each particle where it was `lag` seconds ago. Returns the part of the image that was redrawn.
    Patch splat_particles(std::span<const physics::Particle> particles, float lag);

    int side() const { return side_; }
    float texel_size() const { return texel_size_; }
    float ball_radius() const { return radius_ * texel_size_; }

    /// Returns how far the drawn liquid can extend beyond a pool's outermost particles, in metres.
    float overhang() const;

    std::span<const Texel> texels() const { return texels_; }
    const std::optional<MaterialMap>& material_map() const { return material_map_; }

private:
    /// The sums for four texels of a row, so that a ball can be added with whole, aligned vectors.
    struct Sum {
        Float4 amount;
        Float4 momentum;
    };

    Vec2 to_texels(Vec2 point) const { return point / texel_size_ - 0.5f; }

    Patch expanded(const Patch& patch, int margin) const;
    Patch patch_covering(const Aabb& centres) const;

    /// Calls `visit(first, count)` with the range of sums in each row of the patch.
    template <class Visit>
    void for_each_row(const Patch& patch, const Visit& visit) const;

    void add_ball(Vec2 centre, float speed, physics::ParticleMaterial material);
    template <class Callback>
    void add_ball(Vec2 centre, float speed, const Callback& on_cell);
    void pack_texels(const Patch& patch);
    Patch update_blurs(const Patch& changed);

    int side_;
    float texel_size_;
    int rows_;      ///< The rows that the board covers. The others stay empty.
    float radius_;  ///< In texels.
    float radius_over_spacing_;
    std::vector<Vec2> sleeping_positions_;
    std::vector<Sum> sleeping_sums_;
    std::vector<Sum> sums_;
    Patch stale_;  ///< The area where the last image shows more than the sleeping particles.
    std::vector<std::uint8_t> blurred_;
    std::vector<std::uint8_t> scratch_;
    std::vector<Texel> texels_;
    std::optional<MaterialMap> material_map_;
};

}  // namespace slosh::surface
