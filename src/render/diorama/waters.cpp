#include "waters.h"

#include "livery.h"
#include "stamp.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float full_amount = 1.2f;  // A pool has twice this, so its particles do not show as bumps.
constexpr int carried = 4;           // The liquid is extended this many texels into a wall.

using Curve = std::array<std::uint8_t, 256>;

template <class Share>
Curve curve_of(const Share& share) {
    Curve curve{};
    for (std::size_t i = 0; i < curve.size(); ++i)
        curve.at(i) = static_cast<std::uint8_t>(
            std::lround(255 * std::clamp(share(static_cast<float>(i) / 255), 0.0f, 1.0f)));
    return curve;
}

// Converts a texel of the metaball field. The thickness makes a pool reach from the back to the glass, makes
// a stream a ribbon, and keeps a drop round even beside a pool.
Waters::Texel body_of(Field::Texel texel, bool is_gas) {
    static const Curve fill = curve_of([](float amount) { return amount * Field::top_amount / full_amount; });
    static const Curve broad = curve_of([](float depth) { return glm::smoothstep(0.0f, 0.27f, depth); });
    static const Curve joined = curve_of([](float halo) { return glm::smoothstep(0.05f, 0.24f, halo); });
    const auto thickness = static_cast<std::uint8_t>(broad[texel.depth] * joined[texel.halo] / 255);
    if (is_gas)
        return {0, thickness, 0,
                static_cast<std::uint8_t>(fill[texel.amount] * std::min(70 + 2 * texel.halo, 255) / 255)};
    return {fill[texel.amount], thickness, texel.speed, 0};
}

int margin_of(Tints::Texel tint) {
    return tint.claim % 16;
}

Tints::Texel tint_of_water() {
    const glm::vec<3, std::uint8_t> bytes(255.0f * rgb(usual_liquids()[kind::water].colour));
    return {bytes.x, bytes.y, bytes.z, 15};
}

template <class Visit>
void for_each_in(const Field::Patch& patch, const Visit& visit) {
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        for (int x = patch.low.x; x < patch.high.x; ++x) visit(glm::ivec2(x, y));
    }
}

}  // namespace

Waters::Waters(const Level& level, const Outline& walls)
    : level_(level),
      field_(field_for(level)),
      margin_(field_.side() / 16),
      size_(glm::ivec2(glm::ceil(level.size / texel_size())) + 2 * margin_),
      sources_(static_cast<std::size_t>(size_.x) * size_.y, -1),
      rough_(sources_.size()),
      texels_(sources_.size()),
      tints_(sources_.size(), level.is_plain() || level.flood ? tint_of_water() : Tints::Texel{}) {
    find_sources(walls);
    if (!level.flood) return;
    for_each_in(patch_of({Vec2(static_cast<float>(margin_ - 2)), size_ - margin_ + 1}),
                [&](glm::ivec2 place) {
                    texels_[index_of(place)] = {255, 255, 0, 0};
                });
}

// Near a wall, the field is sampled a little further out, as in the 2D view. So liquid meets the wall with no
// gap, and does not show through a thin wall.
void Waters::find_sources(const Outline& walls) {
    const float clear = field_.overhang() / texel_size();
    const std::vector<float> distances =
        distances_to(walls, corner(), size_, texel_size(), (carried + clear + 2) * texel_size());
    const auto distance_at = [&](glm::ivec2 place) { return distances[index_of(place)] / texel_size(); };
    for_each_in({{0, 0}, size_}, [&](glm::ivec2 place) {
        const float distance = distance_at(place);
        const Vec2 away(distance_at(place + glm::ivec2(1, 0)) - distance_at(place - glm::ivec2(1, 0)),
                        distance_at(place + glm::ivec2(0, 1)) - distance_at(place - glm::ivec2(0, 1)));
        const Vec2 source = Vec2(place - margin_) + 0.5f +
                            away / std::max(glm::length(away), 0.1f) * positive(clear - distance);
        if (distance > -carried && Box{Vec2(0), level_.size / texel_size() - 0.01f}.contains(source))
            sources_[index_of(place)] =
                static_cast<int>(source.y) * field_.side() + static_cast<int>(source.x);
    });
}

Field::Patch Waters::patch_of(const Box& box) const {
    return {glm::max(glm::ivec2(box.low), 1), glm::min(glm::ivec2(box.high) + 1, size_ - 1)};
}

Box Waters::update(const Moment& moment) {
    if (level_.flood) return {};
    const Field::Patch splatted = moment.splat(field_, splatted_);
    const std::vector<Ball> before = std::exchange(balls_, balls_in(moment));
    if (splatted.empty() && before == balls_) return {};

    Box changed;
    if (!splatted.empty()) changed = Box{splatted.low + margin_, splatted.high + margin_}.grown(2 * carried);
    for (const std::vector<Ball>* balls : {&before, &std::as_const(balls_)}) {
        for (const Ball& ball : *balls) {
            for (const float side : {-1.0f, 1.0f}) changed.add(ball.centre + side * (ball.radius + 3));
        }
    }
    gather(patch_of(changed));
    for (const Ball& ball : balls_) surround(ball);
    smooth(patch_of(changed.grown(1)));
    return {corner() + (changed.low - 2.0f) * texel_size(), corner() + (changed.high + 2.0f) * texel_size()};
}

void Waters::gather(const Field::Patch& patch) {
    const Kinds gases = gases_of(level_);
    const Field::Texel* const field = field_.texels().data();
    const Tints::Texel* const tints = field_.tints() ? field_.tints()->texels().data() : nullptr;
    for_each_in(patch, [&](glm::ivec2 place) {
        const int index = place.y * size_.x + place.x;
        const int source = sources_[index];
        if (tints != nullptr) tints_[index] = source < 0 ? Tints::Texel{} : tints[source];
        rough_[index] = source < 0
                            ? Texel{}
                            : body_of(field[source], has(gases, static_cast<Kind>(tints_[index].claim / 16)));
    });
}

std::vector<Waters::Ball> Waters::balls_in(const Moment& moment) const {
    std::vector<Ball> balls;
    const Vec2 down = gravity_at(level_, moment.tilt);
    for (std::size_t i = 0; i < moment.bodies.size(); ++i) {
        const std::optional<float> radius = ball_radius_of(level_.bodies[i]);
        if (!radius || moment.wear.bodies[i].is_gone()) continue;
        balls.push_back(
            {(moment.bodies[i].position - corner()) / texel_size() - 0.5f, *radius / texel_size(),
             level_.view == View::side && down != Vec2(0) ? left_of(glm::normalize(down)) : Vec2(1, 0)});
    }
    return balls;
}

// A ball is a sphere in 3D, so there is room for liquid in front of it and behind it. That space is filled by
// interpolating between the liquid on the ball's left and on its right.
void Waters::surround(const Ball& ball) {
    const float reach = ball.radius + 1;
    for_each_in(patch_of(Box{ball.centre, ball.centre}.grown(reach)), [&](glm::ivec2 place) {
        const Vec2 own = Pose{ball.centre, ball.level}.to_local(place);
        if (glm::length(own) >= reach) return;
        const float half = std::sqrt(square(reach + 0.75f) - square(own.y));
        const auto end = [&](float side) {
            return index_of(glm::round(Pose{ball.centre, ball.level}.to_board({side * half, own.y})));
        };
        const Texel left = rough_[end(-1)];
        const Texel right = rough_[end(1)];
        const auto between = [&](std::uint8_t Texel::*part) {
            return static_cast<std::uint8_t>(
                glm::mix<float>(left.*part, right.*part, 0.5f + 0.5f * own.x / half));
        };
        rough_[index_of(place)] = {between(&Texel::fill), between(&Texel::thickness), between(&Texel::speed),
                                   0};
        tints_[index_of(place)] = tints_[end(left.fill >= right.fill ? -1 : 1)];
    });
}

// Applies a 3×3 binomial blur to each channel.
void Waters::smooth(const Field::Patch& patch) {
    constexpr int parts = sizeof(Texel);
    const std::ptrdiff_t row = std::ptrdiff_t{parts} * size_.x;
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        const auto* __restrict const in =
            reinterpret_cast<const std::uint8_t*>(&rough_[index_of({patch.low.x, y})]);
        auto* __restrict const out = reinterpret_cast<std::uint8_t*>(&texels_[index_of({patch.low.x, y})]);
        const auto across = [&](std::ptrdiff_t i) { return in[i - parts] + 2 * in[i] + in[i + parts]; };
        for (int i = 0, count = parts * (patch.high.x - patch.low.x); i < count; ++i)
            out[i] = static_cast<std::uint8_t>((across(i - row) + 2 * across(i) + across(i + row) + 8) / 16);
    }
    if (!field_.tints()) return;

    // The blur spreads liquid to texels that no metaball covers, and those texels need a material too.
    for_each_in(patch, [&](glm::ivec2 place) {
        const int index = place.y * size_.x + place.x;
        if (rough_[index].fill > 0 || texels_[index].fill == 0) return;
        int fullest = index;
        for_each_in({place - 1, place + 2}, [&](glm::ivec2 near) {
            if (rough_[index_of(near)].fill > rough_[fullest].fill) fullest = index_of(near);
        });
        if (margin_of(tints_[index]) > 0) return;
        tints_[index] = tints_[fullest];
        tints_[index].claim = static_cast<std::uint8_t>(tints_[index].claim / 16 * 16 + 1);
    });
}

}  // namespace slosh
