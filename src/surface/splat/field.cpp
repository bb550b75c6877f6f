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
constexpr int texels_per_sum = 4;
constexpr int block_size = 256;

int side_for(Vec2 board, float spacing) {
    int side = min_side;
    while (side < max_side &&
           std::max(board.x, board.y) > static_cast<float>(side) * max_texel_size * spacing)
        side *= 2;
    return side;
}

Field::Patch merged(const Field::Patch& a, const Field::Patch& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

Field::Patch within_rows(const Field::Patch& patch, glm::ivec2 rows) {
    return {{patch.low.x, std::max(patch.low.y, rows.x)}, {patch.high.x, std::min(patch.high.y, rows.y)}};
}

}  // namespace

Field::Field(const Aabb& area, float spacing, float min_depth_radius,
             const std::optional<MaterialPalette>& palette)
    : origin_(area.low),
      side_(side_for(area.size(), spacing)),
      stride_(side_ / texels_per_sum + 5),
      texel_size_(texel_size_for(area.size(), spacing)),
      rows_(std::min(side_, static_cast<int>(area.size().y / texel_size_) + 3)),
      radius_(ball_radius_for(area.size(), spacing) / texel_size_),
      radius_over_spacing_(ball_radius() / spacing),
      depth_radius_(static_cast<int>(std::max(radius_ * depth_in_radii, min_depth_radius / texel_size_))),
      sleeping_sums_(static_cast<std::size_t>(stride_) * rows_),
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
        visit(y * stride_ + patch.low.x / texels_per_sum, (patch.high.x - patch.low.x) / texels_per_sum);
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
    balls_.clear();
    for (const physics::Particle& particle : particles) {
        sleeping_positions_.push_back(particle.position);
        if (contributing.contains(to_texels(particle.position)))
            balls_.push_back({to_texels(particle.position), 0, particle.material});
    }
    add_balls(balls_, {0, rows_});
    for_each_row(patch, [&](int first, int count) {
        std::copy_n(&sums_[first], count, &sleeping_sums_[first]);
        if (material_map_) material_map_->save_sleeping(first, count);
    });
    stale_ = merged(stale_, patch_covering(contributing));
}

Field::Patch Field::splat_particles(std::span<const physics::Particle> particles, float lag,
                                    ThreadPool* threads) {
    const int bands = threads == nullptr ? 1 : threads->parts_for(particles.size());
    const auto for_each_band = [&](const auto& work) {
        if (threads == nullptr) return work(0, 0);
        threads->parallel_for(bands, work);
    };
    balls_.resize(particles.size());
    blocks_.resize((particles.size() + block_size - 1) / block_size);
    for_each_band([&](int band, int /*thread*/) {
        for (std::size_t i = blocks_.size() * band / bands; i < blocks_.size() * (band + 1) / bands; ++i) {
            const std::size_t first = i * block_size;
            place_balls(particles.subspan(first, std::min<std::size_t>(block_size, particles.size() - first)),
                        lag, blocks_[i], &balls_[first]);
        }
    });
    Patch fresh;
    for (const Block& block : blocks_) fresh = merged(fresh, patch_covering(block.centres));
    const Patch stale = std::exchange(stale_, fresh);
    const Patch changed = merged(fresh, stale);
    if (changed.empty()) return {};

    // The bands have about equal numbers of balls.
    std::vector<int> borders(bands + 1, rows_);
    borders[0] = 0;
    for (int band = 1; band < bands; ++band) {
        const float low = blocks_[blocks_.size() * band / bands].centres.low.y;
        borders[band] = static_cast<int>(
            std::clamp<float>(low, static_cast<float>(borders[band - 1]), static_cast<float>(rows_)));
    }
    for_each_band([&](int band, int /*thread*/) {
        draw_band(changed, stale, {borders[band], borders[band + 1]});
    });

    const Patch shown = expanded(changed, blur_reach());
    const auto rows_of = [&](int band) {
        const int height = shown.high.y - shown.low.y;
        return within_rows(shown, shown.low.y + height * Rows(band, band + 1) / bands);
    };
    blur_buffers_.resize(bands);
    for_each_band([&](int band, int /*thread*/) { update_blurs(rows_of(band), blur_buffers_[band]); });
    return shown;
}

void Field::place_balls(std::span<const physics::Particle> particles, float lag, Block& block,
                        Ball* balls) const {
    const Float4 origin{origin_.x, origin_.y, origin_.x, origin_.y};
    const float scale = 1 / texel_size_;
    // Each of these holds the least x and y, and then the greatest with their signs changed.
    const Float4 signs{1, 1, -1, -1};
    const Float4 reach = -(Float4{0, 0, static_cast<float>(side_), static_cast<float>(rows_)} + radius_ + 1);
    Float4 bounds = splat(std::numeric_limits<float>::max());
    int count = 0;
    for (const physics::Particle& particle : particles) {
        const Float4 state = particle.state();
        const Float4 velocity = __builtin_shufflevector(state, state, 2, 3, 2, 3);
        const Float4 centre =
            (__builtin_shufflevector(state, state, 0, 1, 0, 1) - velocity * lag - origin) * scale - 0.5f;
        if (any_of(centre * signs < reach)) continue;
        bounds = min(bounds, centre * signs);
        balls[count++] = {{centre[0], centre[1]}, glm::length(particle.velocity), particle.material};
    }
    block = {{{bounds[0], bounds[1]}, {-bounds[2], -bounds[3]}}, count};
}

void Field::draw_band(const Patch& changed, const Patch& stale, Rows rows) {
    for_each_row(within_rows(stale, rows), [&](int first, int count) {
        std::copy_n(&sleeping_sums_[first], count, &sums_[first]);
        if (material_map_) material_map_->restore_sleeping(first, count);
    });
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        if (!within_rows(patch_covering(blocks_[i].centres), rows).empty())
            add_balls(std::span(balls_).subspan(i * block_size, blocks_[i].count), rows);
    }
    pack_texels(within_rows(changed, rows));
    if (material_map_)
        for_each_row(within_rows(changed, rows), [&](int first, int count) {
            material_map_->pack_texels(first, count,
                                       first / stride_ * side_ + first % stride_ * texels_per_sum);
        });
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

// Nearly all levels have one of two sizes of ball, and their loops are unrolled.
void Field::add_balls(std::span<const Ball> balls, Rows rows) {
    const int width = static_cast<int>(2 * radius_) + 1;
    const auto add = [&]<bool has_materials>() {
        if (width == 4) return add_balls_of_size<2, 4, has_materials>(balls, rows);
        if (width == 5) return add_balls_of_size<2, 5, has_materials>(balls, rows);
        add_balls_of_size<0, 0, has_materials>(balls, rows);
    };
    material_map_ ? add.operator()<true>() : add.operator()<false>();
}

// Every ball gets a window of the same size, so that the processor predicts the loops' branches. A size of
// zero stands for any.
template <int columns, int height, bool has_materials>
void Field::add_balls_of_size(std::span<const Ball> balls, Rows rows) {
    const int stride = stride_;
    const int row_length = side_ / texels_per_sum;
    const int width = static_cast<int>(2 * radius_) + 1;
    const glm::ivec2 window =
        columns > 0
            ? glm::ivec2(columns, height)
            : glm::ivec2(std::min((width + 2 * texels_per_sum - 2) / texels_per_sum, row_length), width);
    const float reach = radius_ - 1;
    const float scale = 1 / square(radius_);
    Sum* const sums = sums_.data();
    for (const Ball& ball : balls) {
        const int first_column =
            std::clamp(static_cast<int>(ball.centre.x - reach) / texels_per_sum, 0, row_length - window.x);
        const int first_row = static_cast<int>(ball.centre.y - reach);
        const Float4 across =
            Float4{0, 1, 2, 3} + (static_cast<float>(first_column * texels_per_sum) - ball.centre.x);
        const Float4 up = splat(static_cast<float>(first_row) - ball.centre.y);
        const Float4 speed = splat(ball.speed);
        const auto add_row = [&](int row, const auto& add_material) {
            const Float4 fall = square(up + static_cast<float>(row)) * scale;
            for (int column = 0; column < window.x; ++column) {
                const Float4 level = 1 - square(across + static_cast<float>(column * texels_per_sum)) * scale;
                const Float4 amount = square(max(level - fall, Float4{}));
                const int cell = (first_row + row) * stride + first_column + column;
                sums[cell].amount += amount;
                sums[cell].momentum += amount * speed;
                add_material(cell, amount);
            }
        };
        const auto add_rows = [&](const auto& add_material) {
            if (first_row >= rows.x && first_row + window.y <= rows.y) {
#pragma GCC unroll 5
                for (int row = 0; row < window.y; ++row) add_row(row, add_material);
            } else {
                for (int row = std::max(rows.x - first_row, 0); row < std::min(rows.y - first_row, window.y);
                     ++row)
                    add_row(row, add_material);
            }
        };
        if constexpr (has_materials) {
            add_rows(material_map_->accumulator_for(ball.material));
        } else {
            add_rows([](int /*cell*/, Float4 /*amount*/) {});
        }
    }
}

void Field::pack_texels(const Patch& patch) {
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        for (int x = patch.low.x; x < patch.high.x; x += texels_per_sum) {
            const Sum& sum = sums_[y * stride_ + x / texels_per_sum];
            const Int4 speeds = to_bytes(sum.momentum / (sum.amount * max_speed + 1e-2f));
            // This is the layout of Texel.
            const Int4 packed = (speeds << 8) | (to_bytes(sum.amount * (1 / max_amount)) << 24);
            std::memcpy(&texels_[y * side_ + x], &packed, sizeof(packed));
        }
    }
}

// A change affects the blurred values this far away.
int Field::blur_reach() const {
    return 2 * static_cast<int>(std::lround(radius_)) + depth_radius_;
}

void Field::update_blurs(const Patch& shown, BlurBuffers& buffers) {
    if (shown.empty()) return;
    const Patch read = expanded(shown, blur_reach());
    const int width = read.high.x - read.low.x;
    buffers.image.resize(static_cast<std::size_t>(width) * (read.high.y - read.low.y));

    const auto for_each_texel = [&](const Patch& patch, const auto& visit) {
        for (int y = patch.low.y; y < patch.high.y; ++y) {
            Texel* __restrict const texels = &texels_[y * side_ + patch.low.x];
            std::uint8_t* __restrict const values =
                &buffers.image[(y - read.low.y) * width + patch.low.x - read.low.x];
            for (int x = 0, count = patch.high.x - patch.low.x; x < count; ++x) visit(texels[x], values[x]);
        }
    };
    // A texel counts as full from half of `max_amount`, which is well below the amount inside a pool.
    for_each_texel(read, [](const Texel& texel, std::uint8_t& value) {
        value = static_cast<std::uint8_t>(std::min(2 * texel.amount, 255));
    });
    for (int pass = 0; pass < 2; ++pass)
        box_blur(buffers.image, width, static_cast<int>(std::lround(radius_)), buffers.scratch);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.halo = value; });
    box_blur(buffers.image, width, depth_radius_, buffers.scratch);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.depth = value; });
}

}  // namespace slosh::surface
