// Each particle adds the kernel (1 - d²/r²)² to the texels within its radius r. Sleeping particles are summed
// once in a layer of their own, so a frame redraws only the area around the awake ones. Box blurs of the sum
// give the halo and the depth that the shader uses.

#include "slosh/field/field.h"

#include "blur.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace slosh {
namespace {

constexpr int usual_side = 256;
constexpr int largest_side = 1024;
// In spacings. At the default spacing, a board of 12 m reaches this limit.
constexpr float coarsest_texel = 1.26f;
constexpr float radius_in_spacings = 1.65f;  // Less makes the surface bumpy, and more makes drops too large.
constexpr float least_radius = 1.7f;         // In texels. A smaller drop would flicker as it moved.
constexpr float depth_in_radii = 4.5f;
// The depth blur's radius is at least the side divided by this, so that a large board is shaded like a small
// one.
constexpr int depths_in_field = 32;
constexpr int group = 4;

int side_for(Vec2 board, float spacing) {
    int side = usual_side;
    while (side < largest_side &&
           std::max(board.x, board.y) > static_cast<float>(side) * coarsest_texel * spacing)
        side *= 2;
    return side;
}

FourInts to_bytes(Four shares) {
    return __builtin_convertvector(lesser(shares, spread(1)) * 255 + 0.5f, FourInts);
}

Field::Patch joined(const Field::Patch& a, const Field::Patch& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

}  // namespace

Field::Field(Vec2 board, float spacing, const std::optional<Inks>& inks)
    : side_(side_for(board, spacing)),
      texel_size_(texel_size_for(board, spacing)),
      rows_(std::min(side_, static_cast<int>(board.y / texel_size_) + 3)),
      radius_(ball_radius_for(board, spacing) / texel_size_),
      crowding_(ball_radius() / spacing),
      frozen_(static_cast<std::size_t>(side_ / group) * rows_),
      sums_(frozen_.size()),
      texels_(static_cast<std::size_t>(side_) * side_) {
    if (inks) tints_.emplace(*inks, sums_.size(), texels_.size());
}

float Field::texel_size_for(Vec2 board, float spacing) {
    return std::max(board.x, board.y) / static_cast<float>(side_for(board, spacing));
}

float Field::ball_radius_for(Vec2 board, float spacing) {
    return std::max(radius_in_spacings * spacing, least_radius * texel_size_for(board, spacing));
}

template <class Visit>
void Field::for_each_row(const Patch& patch, const Visit& visit) const {
    if (patch.empty()) return;
    for (int y = patch.low.y; y < patch.high.y; ++y)
        visit((y * side_ + patch.low.x) / group, (patch.high.x - patch.low.x) / group);
}

float Field::overhang() const {
    // If balls are large for their spacing, their faint rims add up to the threshold further out.
    return ball_radius() * (0.5f + 0.45f * (1 - radius_in_spacings / crowding_));
}

void Field::set_frozen(std::span<const Particle> particles) {
    // The particles keep their order, so a drop that falls asleep beside a lake changes only a range in the
    // middle of the list. Only that range is redrawn.
    const auto same = [](const Particle& now, Vec2 before) { return now.position == before; };
    auto [now, before] =
        std::mismatch(particles.begin(), particles.end(), frozen_places_.begin(), frozen_places_.end(), same);
    const auto [now_end, before_end] =
        std::mismatch(particles.rbegin(), std::make_reverse_iterator(now), frozen_places_.rbegin(),
                      std::make_reverse_iterator(before), same);
    Box differing;
    for (; now != now_end.base(); ++now) differing.add(to_texels(now->position));
    for (; before != before_end.base(); ++before) differing.add(to_texels(*before));
    if (differing.empty()) return;

    // Balls extend beyond the patch, so they are summed in the working layer and the patch is then copied
    // out.
    const Patch patch = under(differing);
    const Box feeding = Box{patch.low, patch.high}.grown(radius_);
    for_each_row(patch, [&](int first, int count) {
        std::fill_n(&sums_[first], count, Sum{});
        if (tints_) tints_->clear(first, count);
    });
    frozen_places_.clear();
    for (const Particle& particle : particles) {
        frozen_places_.push_back(particle.position);
        if (feeding.contains(to_texels(particle.position)))
            add_ball(to_texels(particle.position), 0, particle.stuff);
    }
    for_each_row(patch, [&](int first, int count) {
        std::copy_n(&sums_[first], count, &frozen_[first]);
        if (tints_) tints_->keep_as_frozen(first, count);
    });
    stale_ = joined(stale_, under(feeding));
}

Field::Patch Field::splat(std::span<const Particle> particles, float lag) {
    for_each_row(stale_, [&](int first, int count) {
        std::copy_n(&frozen_[first], count, &sums_[first]);
        if (tints_) tints_->reset_to_frozen(first, count);
    });
    Box touched;
    for (const Particle& particle : particles) {
        const Vec2 centre = to_texels(particle.position - particle.velocity * lag);
        add_ball(centre, glm::length(particle.velocity), particle.stuff);
        touched.add(centre);
    }
    const Patch fresh = under(touched);
    const Patch changed = joined(fresh, std::exchange(stale_, fresh));
    if (changed.empty()) return {};
    finish(changed);
    if (tints_) for_each_row(changed, [&](int first, int count) { tints_->finish(first, count); });
    return shade(changed);
}

Field::Patch Field::under(const Box& centres) const {
    return centres.empty() ? Patch() : grown({centres.low, centres.high}, static_cast<int>(radius_) + 2);
}

Field::Patch Field::grown(const Patch& patch, int margin) const {
    const glm::ivec2 size{side_, rows_};
    Patch larger{glm::clamp(patch.low - margin, {0, 0}, size), glm::clamp(patch.high + margin, {0, 0}, size)};
    larger.low.x = larger.low.x / group * group;
    larger.high.x = (larger.high.x + group - 1) / group * group;
    return larger;
}

void Field::add_ball(Vec2 centre, float speed, Stuff stuff) {
    if (!tints_) return add_ball(centre, speed, [](int /*cell*/, Four /*ball*/) {});
    add_ball(centre, speed, tints_->brush_for(stuff));
}

template <class Also>
void Field::add_ball(Vec2 centre, float speed, const Also& also) {
    // Every ball gets a window of the same size, so that the processor predicts the loops' branches.
    const int stride = side_ / group;
    const int width = static_cast<int>(2 * radius_) + 1;
    const glm::ivec2 window{std::min((width + 2 * group - 2) / group, stride), std::min(width, rows_)};
    const glm::ivec2 corner = glm::ivec2(centre - radius_ + 1.0f) / glm::ivec2(group, 1);
    const glm::ivec2 first = glm::clamp(corner, {0, 0}, glm::ivec2(stride, rows_) - window);
    const float scale = 1 / square(radius_);
    Sum* const sums = sums_.data();
    for (int column = first.x; column < first.x + window.x; ++column) {
        const Four level =
            1 - square(static_cast<float>(column * group) - centre.x + Four{0, 1, 2, 3}) * scale;
        Four up = spread(static_cast<float>(first.y) - centre.y);
        for (int y = first.y; y < first.y + window.y; ++y, up += 1) {
            const Four ball = square(greater(level - up * up * scale, Four{}));
            Sum& sum = sums[y * stride + column];
            sum.amount += ball;
            sum.momentum += ball * speed;
            also(y * stride + column, ball);
        }
    }
}

void Field::finish(const Patch& patch) {
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        for (int x = patch.low.x; x < patch.high.x; x += group) {
            const Sum& sum = sums_[(y * side_ + x) / group];
            const FourInts speeds = to_bytes(sum.momentum / (sum.amount * top_speed + 1e-2f));
            // This is the layout of Texel.
            const FourInts packed =
                (speeds << 8) | (to_bytes(sum.amount * (1 / top_amount)) << 24);
            std::memcpy(&texels_[y * side_ + x], &packed, sizeof(packed));
        }
    }
}

// A change affects the blurred values up to the total blur radius away. To compute those, the blur must read
// the same distance further out.
Field::Patch Field::shade(const Patch& changed) {
    const int narrow = static_cast<int>(std::lround(radius_));
    const int wide = std::max(static_cast<int>(radius_ * depth_in_radii), side_ / depths_in_field);
    const Patch shown = grown(changed, 2 * narrow + wide);
    const Patch read = grown(shown, 2 * narrow + wide);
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
    for (int pass = 0; pass < 2; ++pass) box_blur(blurred_, width, narrow, spare_);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.halo = value; });
    box_blur(blurred_, width, wide, spare_);
    for_each_texel(shown, [](Texel& texel, std::uint8_t value) { texel.depth = value; });
    return shown;
}

}  // namespace slosh
