#pragma once

#include "slosh/base/float4.h"
#include "slosh/base/thread_pool.h"
#include "slosh/physics/common/particle.h"
#include "slosh/surface/splat/material_map.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace slosh::surface {

/// The liquid as a sum of metaballs in a small square image. The renderer magnifies the image and cuts it at
/// a threshold. Texels are square, the image starts at the corner of the area that it shows, and that area's
/// longer side fills it.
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
    Field(const Aabb& area, float spacing, float min_depth_radius = 0,
          const std::optional<MaterialPalette>& palette = std::nullopt);

    /// These return metres.
    static float ball_radius_for(Vec2 board, float spacing);
    static float texel_size_for(Vec2 board, float spacing);

    /// Sets the sleeping particles. They stay in every image until they are replaced, at no further cost.
    void set_sleeping(std::span<const physics::Particle> particles);

    /// Draws each particle where it was `lag` seconds ago. Returns the part of the image that was redrawn.
    /// The image is the same with any number of threads.
    Patch splat_particles(std::span<const physics::Particle> particles, float lag,
                          ThreadPool* threads = nullptr);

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

    /// A particle, in texels.
    struct Ball {
        Vec2 centre;
        float speed;
        physics::ParticleMaterial material;
    };

    /// Consecutive balls. Particles are sorted by height, so a block covers few rows.
    struct Block {
        Aabb centres;
        int count = 0;  ///< Those outside the image are left out.
    };

    /// The rows from `x` up to but not including `y`. Each thread draws a band of rows.
    using Rows = glm::ivec2;

    struct BlurBuffers {
        std::vector<std::uint8_t> image;
        std::vector<std::uint8_t> scratch;
    };

    Vec2 to_texels(Vec2 point) const { return (point - origin_) * (1 / texel_size_) - 0.5f; }

    Patch expanded(const Patch& patch, int margin) const;
    Patch patch_covering(const Aabb& centres) const;

    /// Calls `visit(first, count)` with the range of sums in each row of the patch.
    template <class Visit>
    void for_each_row(const Patch& patch, const Visit& visit) const;

    void place_balls(std::span<const physics::Particle> particles, float lag, Block& block,
                     Ball* balls) const;
    void add_balls(std::span<const Ball> balls, Rows rows);
    template <int columns, int height, bool has_materials>
    void add_balls_of_size(std::span<const Ball> balls, Rows rows);
    void draw_band(const Patch& changed, const Patch& stale, Rows rows);
    void pack_texels(const Patch& patch);
    void update_blurs(const Patch& shown, BlurBuffers& buffers);
    int blur_reach() const;

    Vec2 origin_;
    int side_;
    /// The sums in a row, with padding. Rows that are a power of two apart would stall the processor's loads.
    int stride_;
    float texel_size_;
    int rows_;      ///< The rows that the board covers. The others stay empty.
    float radius_;  ///< In texels.
    float radius_over_spacing_;
    int depth_radius_;  ///< In texels.
    std::vector<Vec2> sleeping_positions_;
    std::vector<Sum> sleeping_sums_;
    std::vector<Sum> sums_;
    Patch stale_;  ///< The area where the last image shows more than the sleeping particles.
    std::vector<Ball> balls_;
    std::vector<Block> blocks_;
    std::vector<BlurBuffers> blur_buffers_;  ///< For each band.
    std::vector<Texel> texels_;
    std::optional<MaterialMap> material_map_;
};

}  // namespace slosh::surface
