#include "slosh/render/camera.h"

#include "slosh/base/trig.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

constexpr float eye_distance = 2.6f;  // In multiples of the board's longer side.
constexpr float followed_view_spacings = 290;
constexpr float view_per_liquid_side = 2.5f;
constexpr float max_unfollowed_views = 1.6f;
constexpr double tray_tilt_factor = 0.5;  // The true angle would hide too much of a tray.

// Returns the transform from board space, relative to the board's centre, to metres on the screen.
glm::mat4 tilt_transform(const level::Level& level, level::Tilt tilt, level::Tilt pitch) {
    const auto rotation = [](double degrees, glm::vec3 axis) {
        return glm::rotate(glm::mat4(1), static_cast<float>(to_radians(std::fmod(degrees, 360))), axis);
    };
    if (level.view == level::View::side) return rotation(-tilt.x, {0, 0, 1});
    const level::Tilt shown = glm::clamp(tilt * tray_tilt_factor, -30.0, 30.0) + pitch;
    glm::mat4 perspective(1);
    perspective[2][2] = 0;
    perspective[2][3] = -1 / (eye_distance * std::max(level.size.x, level.size.y));
    return perspective * rotation(shown.x, {0, 1, 0}) * rotation(-shown.y, {1, 0, 0});
}

Vec2 project(const glm::mat4& transform, Vec2 point) {
    const glm::vec4 projected = transform * glm::vec4(point, 0, 1);
    return Vec2(projected) / projected.w;
}

// Returns a smooth minimum. It is never above `a` or `b`, and has no kink where they cross.
float soft_min(float a, float b) {
    const float band = 0.15f * a;
    return std::min(a, b) - square(std::max(band - std::abs(a - b), 0.0f)) / (4 * band);
}

}  // namespace

float liquid_view_side(const level::Level& level) {
    return view_per_liquid_side * static_cast<float>(std::sqrt(level.max_particles())) * level.spacing;
}

Vec2 usual_view_size(const level::Level& level) {
    const float longer_side = std::max(level.size.x, level.size.y);
    if (level.flood || longer_side < max_unfollowed_views * followed_view_spacings * level.spacing)
        return level.size;
    const float side = std::max(followed_view_spacings * level.spacing, liquid_view_side(level));
    return longer_side < max_unfollowed_views * side ? level.size : glm::min(level.size, side);
}

bool is_turned(const level::Level& level, const Layout& layout) {
    return layout.turns_trays && level.view == level::View::top && level.size.x > 1.1f * level.size.y;
}

Vec2 viewport_for(const level::Level& level, const Layout& layout, bool in_3d) {
    const Vec2 size = layout.viewport.size() / layout.pixels_per_point;
    return is_turned(level, layout) && !in_3d ? Vec2(size.y, size.x) : size;
}

float style_scale_of(const level::Level& level) {
    const Vec2 view = usual_view_size(level);
    return std::min(std::max(view.x, view.y) / 50, std::min(view.x, view.y) / 8);
}

Framing fit_framing(const Layout& layout, Vec2 half_extent, Vec2 tilted_half_extent) {
    const auto fit = [](const Aabb& viewport, Vec2 half_size) {
        return std::max(std::min(viewport.size().x / half_size.x, viewport.size().y / half_size.y) / 2,
                        1e-3f);
    };
    const float scale =
        soft_min(fit(layout.viewport, half_extent), fit(layout.max_viewport, tilted_half_extent));
    return {scale,
            glm::min(glm::max(layout.viewport.centre(), layout.max_viewport.low + tilted_half_extent * scale),
                     layout.max_viewport.high - tilted_half_extent * scale)};
}

glm::mat4 board_to_clip(const Framing& framing, const Layout& layout) {
    const glm::mat4 to_clip = glm::ortho(0.0f, layout.window.x, layout.window.y, 0.0f);
    return glm::scale(glm::translate(to_clip, glm::vec3(framing.centre, 0)),
                      {framing.scale, -framing.scale, 0});
}

glm::mat4 board_to_clip(const level::Level& level, level::Tilt tilt, const Layout& layout,
                        const std::optional<Aabb>& view, double pitch) {
    const Aabb shown = view.value_or(level.board());
    const glm::mat4 quarter_turn(glm::mat2(0, 1, -1, 0));
    const glm::mat4 turn = is_turned(level, layout) ? quarter_turn : glm::mat4(1);
    const glm::mat4 lean =
        turn *
        tilt_transform(level, tilt, is_turned(level, layout) ? level::Tilt(pitch, 0) : level::Tilt(0, pitch));
    const Vec2 half_size = shown.size() / 2.0f + style_scale_of(level);
    Vec2 half_extent = glm::abs(project(turn, half_size));
    Vec2 tilted_half_extent{0};
    for (const Vec2 corner : geometry::corners_of({-half_size, half_size}))
        tilted_half_extent = glm::max(tilted_half_extent, glm::abs(project(lean, corner)));
    // The sandbox's tank may rest on its side. Any other board that can turn a full circle keeps the same
    // size at all angles, unless it is fixed to the screen.
    if (layout.hud_mode == HudMode::sandbox)
        half_extent = tilted_half_extent;
    else if (level.turns_freely() && layout.hud_mode != HudMode::none && !layout.has_fixed_board)
        tilted_half_extent = Vec2(glm::length(half_extent));
    // A view that already crops the board does not shrink to keep its corners.
    const Vec2 zoom = level.size / shown.size();
    tilted_half_extent =
        glm::mix(tilted_half_extent, half_extent, glm::smoothstep(1.0f, 1.4f, std::max(zoom.x, zoom.y)));

    return board_to_clip(fit_framing(layout, half_extent, tilted_half_extent), layout) *
           glm::translate(lean, glm::vec3(-shown.centre(), 0));
}

Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout) {
    return (project(board_to_clip, point) * Vec2(0.5f, -0.5f) + 0.5f) * layout.window;
}

Vec2 to_board(const glm::mat4& board_to_clip, Vec2 pixel, const Layout& layout) {
    // The board lies in the plane z = 0, so the transform reduces to an invertible 3x3 homography.
    const auto column_without_z = [&](int column) {
        return glm::vec3(Vec2(board_to_clip[column]), board_to_clip[column].w);
    };
    const glm::vec3 point =
        glm::inverse(glm::mat3(column_without_z(0), column_without_z(1), column_without_z(3))) *
        glm::vec3((pixel / layout.window - 0.5f) * Vec2(2, -2), 1);
    return Vec2(point) / point.z;
}

}  // namespace slosh::render
