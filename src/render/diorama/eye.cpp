#include "eye.h"

#include "cabinet.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace slosh {
namespace {

constexpr float usual_distance = 1.9f;  // In board sizes.
constexpr double tray_tip = 0.4;        // A tray shows only part of its tilt, as its liquid does not slope.

glm::mat3 turn_by(double degrees, glm::vec3 axis) {
    return glm::rotate(glm::mat4(1), static_cast<float>(to_radians(std::fmod(degrees, 360))), axis);
}

glm::mat3 stance_of(const Level& level, Tilt tilt) {
    if (level.view == View::side) return turn_by(-tilt.x, {0, 0, 1});
    const Tilt shown = glm::clamp(tilt * tray_tip, -15.0, 15.0);
    return turn_by(-90, {1, 0, 0}) * turn_by(shown.x, {0, 1, 0}) * turn_by(-shown.y, {1, 0, 0});
}

// Returns the bounds of a box in an image whose focal length is 1, with y down.
Box spread_of(glm::vec3 half, const glm::mat3& to_eye, float distance) {
    Box spread;
    for (const Vec2 corner : corners_of({-Vec2(half), Vec2(half)})) {
        for (const float z : {-half.z, half.z}) {
            const glm::vec3 seen = to_eye * glm::vec3(corner, z);
            spread.add(Vec2(seen.x, -seen.y) / (distance - seen.z));
        }
    }
    return spread;
}

Vec2 target_of(const Level& level, const Box& shown, const Outlook& outlook) {
    const Vec2 slack = positive(1 - 1 / outlook.orbit.zoom) * shown.size() / 2.0f;
    const Vec2 aside = glm::clamp(outlook.focus.value_or(shown.centre()) - shown.centre(), -slack, slack);
    return glm::clamp(shown.centre() + aside + outlook.orbit.pan * level.size, Vec2(0), level.size);
}

}  // namespace

Box Orbit::angles_allowed(View view) {
    return view == View::side ? Box{{-65, -10}, {65, 65}} : Box{{-65, 20}, {65, 90}};
}

Vec2 Orbit::angles_for(View view) const {
    const Box allowed = angles_allowed(view);
    return glm::clamp(angles.value_or(view == View::side ? Vec2(16, 19) : Vec2(8, 52)), allowed.low,
                      allowed.high);
}

Eye::Eye(const Level& level, Tilt tilt, const Caption& caption, const Layout& layout)
    : target(target_of(level, caption.view.value_or(level.board()), *caption.outlook)),
      to_ground(stance_of(level, tilt)) {
    const Orbit& orbit = caption.outlook->orbit;
    const Cabinet cabinet(level);
    const Vec2 angles = orbit.angles_for(level.view);
    const glm::mat3 aim = turn_by(angles.y, {1, 0, 0}) * turn_by(-angles.x, {0, 1, 0});
    const glm::mat3 to_eye = aim * to_ground;
    const glm::vec3 half(caption.view.value_or(level.board()).size() / 2.0f + cabinet.trim,
                         cabinet.depth / 2);
    const float distance = usual_distance * 2 * std::max(half.x, half.y);

    // A board that can turn full circle is framed by a circle, so that its size on screen stays constant.
    const Box upright = spread_of(half, aim * stance_of(level, Tilt(0)), distance);
    const Box leaning = level.turns_freely() && layout.dress != Dress::tile
                            ? spread_of({Vec2(0.97f * glm::length(Vec2(half))), 0}, glm::mat3(1), distance)
                            : spread_of(half, to_eye, distance);
    const auto [scale, centre] = framing_of(layout, upright.size() / 2.0f, leaning.size() / 2.0f);
    const Vec2 origin = (centre - scale * leaning.centre()) / layout.window * Vec2(2, -2) + Vec2(-1, 1);

    // The zoom is split evenly between focal length and distance, so that the camera never enters the board.
    const float nearer = std::sqrt(orbit.zoom);
    const Vec2 focal = 2 * scale * nearer / layout.window;
    position = glm::vec3(target, half.z) + glm::transpose(to_eye)[2] * (distance / nearer);
    const glm::mat3 lens = glm::mat3({focal.x, 0, 0}, {0, focal.y, 0}, {-origin, -1}) * to_eye;
    rays = glm::inverse(lens);
    for (int axis = 0; axis < 4; ++axis) {
        const glm::vec3 column = axis < 3 ? lens[axis] : lens * -position;
        to_clip[axis] = {column.x, column.y, 0, column.z};
    }
}

glm::mat4 Eye::plane_to_clip(float z) const {
    return glm::translate(to_clip, {0, 0, z});
}

}  // namespace slosh
