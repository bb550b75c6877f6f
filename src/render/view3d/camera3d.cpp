#include "render/view3d/camera3d.h"

#include "render/view3d/board_depth.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float default_camera_distance = 1.9f;  // In board sizes.
constexpr double tray_tilt_scale = 0.4;  // A tray shows only part of its tilt, as its liquid does not slope.

glm::mat3 rotation_about(double degrees, glm::vec3 axis) {
    return glm::rotate(glm::mat4(1), static_cast<float>(to_radians(std::fmod(degrees, 360))), axis);
}

glm::mat3 board_rotation(const level::Level& level, level::Tilt tilt) {
    if (level.view == level::View::side) return rotation_about(-tilt.x, {0, 0, 1});
    const level::Tilt shown = glm::clamp(tilt * tray_tilt_scale, -15.0, 15.0);
    return rotation_about(-90, {1, 0, 0}) * rotation_about(shown.x, {0, 1, 0}) *
           rotation_about(-shown.y, {1, 0, 0});
}

// Returns the bounds of a box in an image whose focal length is 1, with y down.
Aabb projected_bounds(glm::vec3 half, const glm::mat3& to_camera, float distance) {
    Aabb bounds;
    for (const Vec2 corner : geometry::corners_of({-Vec2(half), Vec2(half)})) {
        for (const float z : {-half.z, half.z}) {
            const glm::vec3 in_camera = to_camera * glm::vec3(corner, z);
            bounds.add(Vec2(in_camera.x, -in_camera.y) / (distance - in_camera.z));
        }
    }
    return bounds;
}

Vec2 target_of(const level::Level& level, const Aabb& shown, const View3dParams& params) {
    const Vec2 slack = positive_part(1 - 1 / params.orbit.zoom) * shown.size() / 2.0f;
    const Vec2 offset = glm::clamp(params.focus.value_or(shown.centre()) - shown.centre(), -slack, slack);
    return glm::clamp(shown.centre() + offset + params.orbit.pan * level.size, Vec2(0), level.size);
}

}  // namespace

Aabb Orbit::angle_limits(level::View view) {
    return view == level::View::side ? Aabb{{-65, -10}, {65, 65}} : Aabb{{-65, 20}, {65, 90}};
}

Vec2 Orbit::angles_for(level::View view) const {
    const Aabb allowed = angle_limits(view);
    return glm::clamp(angles.value_or(view == level::View::side ? Vec2(16, 19) : Vec2(8, 52)), allowed.low,
                      allowed.high);
}

Camera3d::Camera3d(const level::Level& level, level::Tilt tilt, const FrameOptions& options,
                   const Layout& layout)
    : target(target_of(level, options.view_bounds.value_or(level.board()), *options.view3d)),
      to_ground(board_rotation(level, tilt)) {
    const Orbit& orbit = options.view3d->orbit;
    const BoardDepth board_depth(level);
    const Vec2 angles = orbit.angles_for(level.view);
    const glm::mat3 orbit_rotation =
        rotation_about(angles.y, {1, 0, 0}) * rotation_about(-angles.x, {0, 1, 0});
    const glm::mat3 to_camera = orbit_rotation * to_ground;
    const glm::vec3 half(options.view_bounds.value_or(level.board()).size() / 2.0f + board_depth.style_scale,
                         board_depth.wall_depth / 2);
    const float distance = default_camera_distance * 2 * std::max(half.x, half.y);

    // A board that can turn full circle is framed by a circle, so that its size on screen stays constant.
    const Aabb upright =
        projected_bounds(half, orbit_rotation * board_rotation(level, level::Tilt(0)), distance);
    const Aabb tilted =
        level.turns_freely() && layout.hud_mode != HudMode::none
            ? projected_bounds({Vec2(0.97f * glm::length(Vec2(half))), 0}, glm::mat3(1), distance)
            : projected_bounds(half, to_camera, distance);
    const auto [scale, centre] = fit_framing(layout, upright.size() / 2.0f, tilted.size() / 2.0f);
    const Vec2 origin = (centre - scale * tilted.centre()) / layout.window * Vec2(2, -2) + Vec2(-1, 1);

    // The zoom is split evenly between focal length and distance, so that the camera never enters the board.
    const float sqrt_zoom = std::sqrt(orbit.zoom);
    const Vec2 focal = 2 * scale * sqrt_zoom / layout.window;
    position = glm::vec3(target, half.z) + glm::transpose(to_camera)[2] * (distance / sqrt_zoom);
    const glm::mat3 projection = glm::mat3({focal.x, 0, 0}, {0, focal.y, 0}, {-origin, -1}) * to_camera;
    clip_to_ray = glm::inverse(projection);
    for (int axis = 0; axis < 4; ++axis) {
        const glm::vec3 column = axis < 3 ? projection[axis] : projection * -position;
        to_clip[axis] = {column.x, column.y, 0, column.z};
    }
}

glm::mat4 Camera3d::plane_to_clip(float z) const {
    return glm::translate(to_clip, {0, 0, z});
}

}  // namespace slosh::render
