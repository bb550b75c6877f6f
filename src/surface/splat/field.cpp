// Each particle adds the kernel (1 - d²/r²)² to the texels within its radius r. Sleeping particles are summed
// once in a layer of their own, so a frame redraws only the area around the awake ones. Box blurs of the sum
// give the halo and the depth that the shader uses.
//
// This is a sum of metaballs, after Blinn, "A Generalization of Algebraic Surface Drawing", 1982.

#include "slosh/surface/splat/field.h"

#include "surface/splat/blur.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace slosh::surface {
namespace {

constexpr int min_side = 256;
constexpr int max_side = 1024;
// In spacings. At the default spacing, a board of 12 m reaches this limit.
constexpr float max_texel_size = 1.26f;
constexpr float radius_in_spacings = 1.65f;  // Less makes the surface bumpy, and more makes drops too large.
constexpr float min_ball_radius = 1.7f;      // In texels. A smaller drop would flicker as it moved.
constexpr float depth_in_radii = 4.5f;
// The depth blur's radius is at least the side divided by this, so that a large board is shaded like a small
// one.
constexpr int depths_in_field = 32;
constexpr int texels_per_sum = 4;

int side_for(Vec2 board, float spacing) {
    int side = min_side;
    while (side < max_side &&
           std::max(board.x, board.y) > static_cast<float>(side) * max_texel_size * spacing)
        side *= 2;
    return side;
}

Int4 to_bytes(Float4 fractions) {
    return __builtin_convertvector(min(fractions, splat(1)) * 255 + 0.5f, Int4);
}

Field::Patch merged(const Field::Patch& a, const Field::Patch& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

}  // namespace

Field::Field(Vec2 board, float spacing, const std::optional<MaterialPalette>& palette)
    : side_(side_for(board, spacing)),
      texel_size_(texel_size_for(board, spacing)),
      rows_(std::min(side_, static_cast<int>(board.y / texel_size_) + 3)),
      radius_(ball_radius_for(board, spacing) / texel_size_),
      radius_over_spacing_(ball_radius() / spacing),
      sleeping_sums_(static_cast<std::size_t>(side_ / texels_per_sum) * rows_),
      sums_(sleeping_sums_.size()),
      texels_(static_cast<std::size_t>(side_) * side_) {
    if (palette) material_map_.emplace(*palette, sums_.size(), texels_.size());
}

float Field::texel_size_for(Vec2 board, float spacing) {
    return std::max(board.x, board.y) / static_cast<float>(side_for(board, spacing));
}

float Field::ball_radius_for(Vec2 board, float spacing) {
    return std::max(radius_in_spacings * spacing, min_ball_radius * texel_size_for(board, spacing));
}

template <class Visit>
void Field::for_each_row(const Patch& patch, const Visit& visit) const {
    if (patch.empty()) return;
    for (int y = patch.low.y; y < patch.high.y; ++y)
        visit((y * side_ + patch.low.x) / texels_per_sum, (patch.high.x - patch.low.x) / texels_per_sum);
}

float Field::overhang() const {
    // If balls are large for their spacing, their faint rims add up to the threshold further out.
    return ball_radius() * (0.5f + 0.45f * (1 - radius_in_spacings / radius_over_spacing_));
}

void Field::set_sleeping(std::span<const physics::Particle> particles) {
    // The particles keep their order, so a drop that falls asleep beside a lake changes only a range in the
    // middle of the list. Only that range is redrawn.
    const auto same = [](const physics::Particle& now, Vec2 before) { return now.position == before; };
    auto [now, before] = std::mismatch(particles.begin(), particles.end(), sleeping_positions_.begin(),
                                       sleeping_positions_.end(), same);
    const auto [now_end, before_end] =
        std::mismatch(particles.rbegin(), std::make_reverse_iterator(now), sleeping_positions_.rbegin(),
                      std::make_reverse_iterator(before), same);
    Aabb differing;
    for (; now != now_end.base(); ++now) differing.add(to_texels(now->position));
    for (; before != before_end.base(); ++before) differing.add(to_texels(*before));
    if (differing.empty()) return;

    // Balls extend beyond the patch, so they are summed in the working layer and the patch is then copied
    // out.
    const Patch patch = patch_covering(differing);
    const Aabb contributing = Aabb{patch.low, patch.high}.expanded(radius_);
    for_each_row(patch, [&](int first, int count) {
        std::fill_n(&sums_[first], count, Sum{});
        if (material_map_) material_map_->clear(first, count);
    });
    sleeping_positions_.clear();
    for (const physics::Particle& particle : particles) {
        sleeping_positions_.push_back(particle.position);
        if (contributing.contains(to_texels(particle.position)))
            add_ball(to_texels(particle.position), 0, particle.material);
    }
    for_each_row(patch, [&](int first, int count) {
        std::copy_n(&sums_[first], count, &sleeping_sums_[first]);
        if (material_map_) material_map_->save_sleeping(first, count);
    });
    stale_ = merged(stale_, patch_covering(contributing));
}

Field::Patch Field::splat_particles(std::span<const physics::Particle> particles, float lag) {
    for_each_row(stale_, [&](int first, int count) {
        std::copy_n(&sleeping_sums_[first], count, &sums_[first]);
        if (material_map_) material_map_->restore_sleeping(first, count);
    });
    Aabb touched;
    for (const physics::Particle& particle : particles) {
        const Vec2 centre = to_texels(particle.position - particle.velocity * lag);
        add_ball(centre, glm::length(particle.velocity), particle.material);
        touched.add(centre);
    }
    const Patch fresh = patch_covering(touched);
    const Patch changed = merged(fresh, std::exchange(stale_, fresh));
    if (changed.empty()) return {};
    pack_texels(changed);
    if (material_map_)
        for_each_row(changed, [&](int first, int count) { material_map_->pack_texels(first, count); });
    return update_blurs(changed);
}

Field::Patch Field::patch_covering(const Aabb& centres) const {
    return centres.empty() ? Patch() : expanded({centres.low, centres.high}, static_cast<int>(radius_) + 2);
}

Field::Patch Field::expanded(const Patch& patch, int margin) const {
    const glm::ivec2 size{side_, rows_};
    Patch larger{glm::clamp(patch.low - margin, {0, 0}, size), glm::clamp(patch.high + margin, {0, 0}, size)};
    larger.low.x = larger.low.x / texels_per_sum * texels_per_sum;
    larger.high.x = (larger.high.x + texels_per_sum - 1) / texels_per_sum * texels_per_sum;
    return larger;
}

void Field::add_ball(Vec2 centre, float speed, physics::ParticleMaterial material) {
    if (!material_map_) return add_ball(centre, speed, [](int /*cell*/, Float4 /*ball*/) {});
    add_ball(centre, speed, material_map_->accumulator_for(material));
}

template <class Callback>
void Field::add_ball(Vec2 centre, float speed, const Callback& on_cell) {
    // Every ball gets a window of the same size, so that the processor predicts the loops' branches.
    const int stride = side_ / texels_per_sum;
    const int width = static_cast<int>(2 * radius_) + 1;
    const glm::ivec2 window{std::min((width + 2 * texels_per_sum - 2) / texels_per_sum, stride),
                            std::min(width, rows_)};
    const glm::ivec2 corner = glm::ivec2(centre - radius_ + 1.0f) / glm::ivec2(texels_per_sum, 1);
    const glm::ivec2 first = glm::clamp(corner, {0, 0}, glm::ivec2(stride, rows_) - window);
    const float scale = 1 / square(radius_);
    Sum* const sums = sums_.data();
    for (int column = first.x; column < first.x + window.x; ++column) {
        const Float4 level =
            1 - square(static_cast<float>(column * texels_per_sum) - centre.x + Float4{0, 1, 2, 3}) * scale;
        Float4 up = splat(static_cast<float>(first.y) - centre.y);
        for (int y = first.y; y < first.y + window.y; ++y, up += 1) {
            const Float4 ball = square(max(level - up * up * scale, Float4{}));
            Sum& sum = sums[y * stride + column];
            sum.amount += ball;
            sum.momentum += ball * speed;
            on_cell(y * stride + column, ball);
        }
    }
}

void Field::pack_texels(const Patch& patch) {
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        for (int x = patch.low.x; x < patch.high.x; x += texels_per_sum) {
            const Sum& sum = sums_[(y * side_ + x) / texels_per_sum];
            const Int4 speeds = to_bytes(sum.momentum / (sum.amount * max_speed + 1e-2f));
            // This is the layout of Texel.
            const Int4 packed = (speeds << 8) | (to_bytes(sum.amount * (1 / max_amount)) << 24);
            std::memcpy(&texels_[y * side_ + x], &packed, sizeof(packed));
        }
    }
}

// A change affects the blurred values up to the total blur radius away. To compute those, the blur must read
// the same distance further out.
Field::Patch Field::update_blurs(const Patch& changed) {
    const int narrow = static_cast<int>(std::lround(radius_));
    const int wide = std::max(static_cast<int>(radius_ * depth_in_radii), side_ / depths_in_field);
    const Patch shown = expanded(changed, 2 * narrow + wide);
    const Patch read = expanded(shown, 2 * narrow + wide);
    const int width = read.high.x - read.low.x;
    blurred_.resize(static_cast<std::size_t>(width) * (read.high.y - read.low.y));

    const auto for_each_texel = [&](const Patch& patch, const auto& visit) {
        for (int y = patch.low.y; y < patch.high.y; ++y) {
            Texel* __restrict const texels = &texels_[y * side_ + patch.low.x];
            std::uint8_t* __restrict const values =
                &blurred_[(y - read.low.y) * width + patch.low.x - read.low.x];
            for (int x = 0, count = patch.high.x - patch.low.x; x < count; ++x) visit(texels[x], values[x]);
        }
    };
    // A texel counts as full from half of `max_amount`, which is well below the amount inside a pool.
    for_each_texel(read, [](const Texel& texel, std::uint8_t& value) {
        value = static_cast<std::uint8_t>(std::min(2 * texel.amount, 255));
    });
    for (int pass = 0; pass < 2; ++pass) box_blur(blurred_, width, narrow, scratch_);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.halo = value; });
    box_blur(blurred_, width, wide, scratch_);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.depth = value; });
    return shown;
}

}  // namespace slosh::surface
