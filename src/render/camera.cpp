#include "slosh/render/camera.h"

#include "slosh/core/trig.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr float eye_distance = 2.6f;  // in board sizes
constexpr double tray_lean = 0.5;     // of the true angle, which would hide too much

// From metres about the board's centre to metres on the screen.
glm::mat4 leaning(const Level& level, Tilt tilt) {
    const auto turn = [](double degrees, glm::vec3 axis) {
        return glm::rotate(glm::mat4(1), static_cast<float>(to_radians(std::fmod(degrees, 360))), axis);
    };
    if (level.view == View::side) return turn(-tilt.x, {0, 0, 1});
    const Tilt shown = glm::clamp(tilt * tray_lean, -30.0, 30.0);
    glm::mat4 perspective(1);
    perspective[2][2] = 0;
    perspective[2][3] = -1 / (eye_distance * std::max(level.size.x, level.size.y));
    return perspective * turn(shown.x, {0, 1, 0}) * turn(-shown.y, {1, 0, 0});
}

Vec2 project(const glm::mat4& transform, Vec2 point) {
    const glm::vec4 projected = transform * glm::vec4(point, 0, 1);
    return Vec2(projected) / projected.w;
}

// Never above either, and without a kink where they cross.
float soft_min(float a, float b) {
    const float band = 0.15f * a;
    return std::min(a, b) - square(std::max(band - std::abs(a - b), 0.0f)) / (4 * band);
}

}  // namespace

Layout::Layout(Vec2 window_size, Dress dress)
    : window(window_size), point(std::min(window.y / 760, window.x / 440)), narrow(window.x < 900 * point) {
    const Vec2 margin = Vec2(narrow ? 10 : 36, narrow ? 150 : 96) * point;
    wide_stage = {margin, window - Vec2(margin.x, 102 * point)};
    tall_stage = {{186 * point, margin.y}, window - Vec2(186, 56) * point};
    wings = {Vec2(6, narrow ? 140 : 78) * point, window - 6 * point};
    if (dress == Dress::viewer) {
        const float top = window.y - (narrow ? 124.0f : 72.0f) * point;
        timeline = {{34 * point, top}, {window.x - 34 * point, top + 28 * point}};
        wide_stage.high.y = wings.high.y = top - 8 * point;
        tall_stage = wide_stage;
    } else if (dress == Dress::bare) {
        point = std::min(window.y / 300, window.x / 300);
        wide_stage = tall_stage = wings = {Vec2(6, 26) * point, window - 6 * point};
    }
}

float trim_of(const Level& level) {
    return std::min(std::max(level.size.x, level.size.y) / 50, std::min(level.size.x, level.size.y) / 8);
}

glm::mat4 board_to_clip(const Level& level, Tilt tilt, const Layout& layout) {
    const glm::mat4 lean = leaning(level, tilt);
    const Vec2 half = level.size / 2.0f + trim_of(level);
    Vec2 reach{0};
    for (const Vec2 corner : corners_of({-half, half}))
        reach = glm::max(reach, glm::abs(project(lean, corner)));
    // A board that turns right round keeps one size.
    if (level.turns_freely()) reach = Vec2(glm::length(half));

    const auto fit = [](const Box& room, Vec2 half_size) {
        return std::min(room.size().x / half_size.x, room.size().y / half_size.y) / 2;
    };
    const Box& stage =
        fit(layout.tall_stage, half) > fit(layout.wide_stage, half) ? layout.tall_stage : layout.wide_stage;
    const float scale = soft_min(fit(stage, half), fit(layout.wings, reach));
    const Vec2 centre = glm::max(stage.centre(), layout.wings.low + reach * scale);

    const glm::mat4 to_clip = glm::ortho(0.0f, layout.window.x, layout.window.y, 0.0f);
    return glm::scale(glm::translate(to_clip, glm::vec3(centre, 0)), {scale, -scale, 0}) *
           glm::translate(lean, glm::vec3(-level.size / 2.0f, 0));
}

Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout) {
    return (project(board_to_clip, point) * Vec2(0.5f, -0.5f) + 0.5f) * layout.window;
}

}  // namespace slosh
