#include "render/view3d/liquid_volume.h"

#include "render/board/board_style.h"
#include "render/board/sdf_texture.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float full_amount = 1.2f;     // A pool has twice this, so its particles do not show as bumps.
constexpr int wall_overlap_texels = 4;  // The liquid is extended this many texels into a wall.

using ByteCurve = std::array<std::uint8_t, 256>;

template <class Function>
ByteCurve make_byte_curve(const Function& function) {
    ByteCurve curve{};
    for (std::size_t i = 0; i < curve.size(); ++i)
        curve.at(i) = static_cast<std::uint8_t>(
            std::lround(255 * std::clamp(function(static_cast<float>(i) / 255), 0.0f, 1.0f)));
    return curve;
}

// Converts a texel of the metaball field. The thickness makes a pool reach from the back to the glass, makes
// a stream a ribbon, and keeps a drop round even beside a pool.
LiquidVolume::Texel to_volume_texel(surface::Field::Texel texel, bool is_gas) {
    static const ByteCurve fill =
        make_byte_curve([](float amount) { return amount * surface::Field::max_amount / full_amount; });
    static const ByteCurve broad =
        make_byte_curve([](float depth) { return glm::smoothstep(0.0f, 0.27f, depth); });
    static const ByteCurve joined =
        make_byte_curve([](float halo) { return glm::smoothstep(0.05f, 0.24f, halo); });
    const auto thickness = static_cast<std::uint8_t>(broad[texel.depth] * joined[texel.halo] / 255);
    if (is_gas)
        return {0, thickness, 0,
                static_cast<std::uint8_t>(fill[texel.amount] * std::min(70 + 2 * texel.halo, 255) / 255)};
    return {fill[texel.amount], thickness, texel.speed, 0};
}

int margin_of(surface::MaterialMap::Texel material) {
    return material.id_and_margin % 16;
}

surface::MaterialMap::Texel water_material_texel() {
    const glm::vec<3, std::uint8_t> bytes(
        255.0f * gfx::rgb(level::builtin_liquids()[physics::materials::water].colour));
    return {bytes.x, bytes.y, bytes.z, 15};
}

template <class Visit>
void for_each_in(const surface::Field::Patch& patch, const Visit& visit) {
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        for (int x = patch.low.x; x < patch.high.x; ++x) visit(glm::ivec2(x, y));
    }
}

}  // namespace

LiquidVolume::LiquidVolume(const level::Level& level, const geometry::Outline& walls)
    : level_(level),
      field_(make_field(level, level.board())),
      margin_(field_.side() / 16),
      size_(glm::ivec2(glm::ceil(level.size / texel_size())) + 2 * margin_),
      sources_(static_cast<std::size_t>(size_.x) * size_.y, -1),
      unblurred_(sources_.size()),
      texels_(sources_.size()),
      materials_(sources_.size(), level.is_plain_water() || level.flood ? water_material_texel()
                                                                        : surface::MaterialMap::Texel{}) {
    find_sources(walls);
    if (!level.flood) return;
    for_each_in(patch_of({Vec2(static_cast<float>(margin_ - 2)), size_ - margin_ + 1}),
                [&](glm::ivec2 coord) {
                    texels_[index_of(coord)] = {255, 255, 0, 0};
                });
}

// Near a wall, the field is sampled a little further out, as in the 2D view. So liquid meets the wall with no
// gap, and does not show through a thin wall.
void LiquidVolume::find_sources(const geometry::Outline& walls) {
    const float clearance = field_.overhang() / texel_size();
    const std::vector<float> distances = signed_distances(
        walls, corner(), size_, texel_size(), (wall_overlap_texels + clearance + 2) * texel_size());
    const auto distance_at = [&](glm::ivec2 coord) { return distances[index_of(coord)] / texel_size(); };
    for_each_in({{0, 0}, size_}, [&](glm::ivec2 coord) {
        const float distance = distance_at(coord);
        const Vec2 away(distance_at(coord + glm::ivec2(1, 0)) - distance_at(coord - glm::ivec2(1, 0)),
                        distance_at(coord + glm::ivec2(0, 1)) - distance_at(coord - glm::ivec2(0, 1)));
        const Vec2 source = Vec2(coord - margin_) + 0.5f +
                            away / std::max(glm::length(away), 0.1f) * positive_part(clearance - distance);
        if (distance > -wall_overlap_texels &&
            Aabb{Vec2(0), level_.size / texel_size() - 0.01f}.contains(source))
            sources_[index_of(coord)] =
                static_cast<int>(source.y) * field_.side() + static_cast<int>(source.x);
    });
}

surface::Field::Patch LiquidVolume::patch_of(const Aabb& box) const {
    return {glm::max(glm::ivec2(box.low), 1), glm::min(glm::ivec2(box.high) + 1, size_ - 1)};
}

Aabb LiquidVolume::update(const RenderState& state) {
    if (level_.flood) return {};
    const surface::Field::Patch splatted = state.splat(field_, splat_revision_);
    const std::vector<Ball> before = std::exchange(balls_, balls_in(state));
    if (splatted.empty() && before == balls_) return {};

    Aabb changed;
    if (!splatted.empty())
        changed = Aabb{splatted.low + margin_, splatted.high + margin_}.expanded(2 * wall_overlap_texels);
    for (const std::vector<Ball>* balls : {&before, &std::as_const(balls_)}) {
        for (const Ball& ball : *balls) {
            for (const float side : {-1.0f, 1.0f}) changed.add(ball.centre + side * (ball.radius + 3));
        }
    }
    copy_from_field(patch_of(changed));
    for (const Ball& ball : balls_) fill_around_ball(ball);
    blur(patch_of(changed.expanded(1)));
    return {corner() + (changed.low - 2.0f) * texel_size(), corner() + (changed.high + 2.0f) * texel_size()};
}

void LiquidVolume::copy_from_field(const surface::Field::Patch& patch) {
    const physics::MaterialSet gases = gas_materials(level_);
    const surface::Field::Texel* const field = field_.texels().data();
    const surface::MaterialMap::Texel* const materials =
        field_.material_map() ? field_.material_map()->texels().data() : nullptr;
    for_each_in(patch, [&](glm::ivec2 coord) {
        const int index = coord.y * size_.x + coord.x;
        const int source = sources_[index];
        if (materials != nullptr)
            materials_[index] = source < 0 ? surface::MaterialMap::Texel{} : materials[source];
        unblurred_[index] =
            source < 0
                ? Texel{}
                : to_volume_texel(field[source],
                                  physics::has_material(gases, static_cast<physics::MaterialId>(
                                                                   materials_[index].id_and_margin / 16)));
    });
}

std::vector<LiquidVolume::Ball> LiquidVolume::balls_in(const RenderState& state) const {
    std::vector<Ball> balls;
    const Vec2 down = level::gravity_at(level_, state.tilt);
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const std::optional<float> radius = ball_radius_of(level_.bodies[i]);
        if (!radius || state.machine_state.bodies[i].is_removed()) continue;
        balls.push_back(
            {(state.bodies[i].position - corner()) / texel_size() - 0.5f, *radius / texel_size(),
             level_.view == level::View::side && down != Vec2(0) ? perp(glm::normalize(down)) : Vec2(1, 0)});
    }
    return balls;
}

// A ball is a sphere in 3D, so there is room for liquid in front of it and behind it. That space is filled by
// interpolating between the liquid on the ball's left and on its right.
void LiquidVolume::fill_around_ball(const Ball& ball) {
    const float radius = ball.radius + 1;
    for_each_in(patch_of(Aabb{ball.centre, ball.centre}.expanded(radius)), [&](glm::ivec2 coord) {
        const Vec2 local = Pose{ball.centre, ball.horizontal}.to_local(coord);
        if (glm::length(local) >= radius) return;
        const float half = std::sqrt(square(radius + 0.75f) - square(local.y));
        const auto end = [&](float side) {
            return index_of(glm::round(Pose{ball.centre, ball.horizontal}.to_world({side * half, local.y})));
        };
        const Texel left = unblurred_[end(-1)];
        const Texel right = unblurred_[end(1)];
        const auto between = [&](std::uint8_t Texel::*channel) {
            return static_cast<std::uint8_t>(
                glm::mix<float>(left.*channel, right.*channel, 0.5f + 0.5f * local.x / half));
        };
        unblurred_[index_of(coord)] = {between(&Texel::fill), between(&Texel::thickness),
                                       between(&Texel::speed), 0};
        materials_[index_of(coord)] = materials_[end(left.fill >= right.fill ? -1 : 1)];
    });
}

// Applies a 3×3 binomial blur to each channel.
void LiquidVolume::blur(const surface::Field::Patch& patch) {
    constexpr int channels = sizeof(Texel);
    const std::ptrdiff_t row = std::ptrdiff_t{channels} * size_.x;
    for (int y = patch.low.y; y < patch.high.y; ++y) {
        const auto* __restrict const in =
            reinterpret_cast<const std::uint8_t*>(&unblurred_[index_of({patch.low.x, y})]);
        auto* __restrict const out = reinterpret_cast<std::uint8_t*>(&texels_[index_of({patch.low.x, y})]);
        const auto across = [&](std::ptrdiff_t i) { return in[i - channels] + 2 * in[i] + in[i + channels]; };
        for (int i = 0, count = channels * (patch.high.x - patch.low.x); i < count; ++i)
            out[i] = static_cast<std::uint8_t>((across(i - row) + 2 * across(i) + across(i + row) + 8) / 16);
    }
    if (!field_.material_map()) return;

    // The blur spreads liquid to texels that no metaball covers, and those texels need a material too.
    for_each_in(patch, [&](glm::ivec2 coord) {
        const int index = coord.y * size_.x + coord.x;
        if (unblurred_[index].fill > 0 || texels_[index].fill == 0) return;
        int fullest = index;
        for_each_in({coord - 1, coord + 2}, [&](glm::ivec2 near) {
            if (unblurred_[index_of(near)].fill > unblurred_[fullest].fill) fullest = index_of(near);
        });
        if (margin_of(materials_[index]) > 0) return;
        materials_[index] = materials_[fullest];
        materials_[index].id_and_margin =
            static_cast<std::uint8_t>(materials_[index].id_and_margin / 16 * 16 + 1);
    });
}

}  // namespace slosh::render
