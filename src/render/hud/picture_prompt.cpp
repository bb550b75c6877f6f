#include "render/hud/picture_prompt.h"

#include "slosh/geometry/outline.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr double seconds_per_push = 1.5;
constexpr float key_pitch = 36;

// These are in the order of a control scheme's keys, with y down.
constexpr std::array<Vec2, 4> key_directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// The pushes go right, left, down and up, and each swells and dies away.
Vec2 demo_push(double seconds, level::View view) {
    const double pushes = seconds / seconds_per_push;
    const auto index = static_cast<std::size_t>(pushes) % (view == level::View::top ? 4 : 2);
    const auto strength = static_cast<float>(std::sin(pi * (pushes - std::floor(pushes))));
    return key_directions.at(index ^ 1U) * glm::smoothstep(0.0f, 0.7f, strength);
}

void draw_little_tank(gfx::Canvas& canvas, Vec2 centre, Vec2 push, float opacity) {
    const Pose pose{centre, direction(0.42 * push.x)};
    const geometry::Outline tank =
        geometry::transformed({geometry::corners_of({{-34, -21}, {34, 21}})}, pose);
    const geometry::Outline below{geometry::corners_of({centre + Vec2(-60, 5), centre + 60.0f})};
    canvas.path(geometry::intersect(tank, below), gfx::faded(palette::water, opacity), gfx::Colour(0), 0);
    geometry::for_each_edge(
        tank, [&](Vec2 from, Vec2 to) { canvas.line(from, to, 1.6f, gfx::faded(palette::cream, opacity)); });
}

// The side that goes down is further from the eye, and so is drawn smaller.
void draw_little_tray(gfx::Canvas& canvas, Vec2 centre, Vec2 push, float opacity) {
    const auto on_screen = [&](Vec2 point) { return centre + point / (1 + glm::dot(point, push) / 190); };
    canvas.disc(on_screen(push * Vec2(22, 14)), 9.5f, gfx::faded(palette::water, opacity));
    geometry::for_each_edge({geometry::corners_of({{-34, -26}, {34, 26}})}, [&](Vec2 from, Vec2 to) {
        canvas.line(on_screen(from), on_screen(to), 1.6f, gfx::faded(palette::cream, opacity));
    });
}

// Keys light up in turn. A finger, a mouse or a stick moves.
void draw_pushed_control(gfx::Canvas& canvas, const Prompt& prompt, Vec2 centre, Vec2 push) {
    if (prompt.keys.size() == 1) {
        canvas.line(centre, centre + 26.0f * push, 5, gfx::faded(palette::mint, 0.5f * prompt.opacity));
        return draw_icon(canvas, prompt.keys[0].icon, centre + 26.0f * push,
                         gfx::faded(palette::cream, prompt.opacity), 1.7f);
    }
    const bool is_pair = prompt.keys.size() == 2;
    for (std::size_t i = 0; i < prompt.keys.size(); ++i) {
        const Vec2 way = key_directions.at(i);
        const Vec2 at =
            centre + (is_pair ? 0.6f * key_pitch * way : key_pitch * Vec2(way.x, way.y < 0 ? -0.45f : 0.45f));
        const float pressed = std::max(glm::dot(push, way), 0.0f) * prompt.opacity;
        canvas.box(centred(at, {width_of(canvas, prompt.keys[i]) + 8, 32}), 9,
                   gfx::faded(palette::mint, pressed));
        draw_key_icon(canvas, prompt.keys[i], at, prompt.opacity);
    }
}

}  // namespace

void draw_picture_prompt(gfx::Canvas& canvas, const Layout& layout, const Prompt& prompt, level::View view) {
    if (prompt.keys.empty() || prompt.opacity <= 0) return;
    if (!prompt.demo_seconds) {
        const Vec2 button = layout.rewind_button().centre();
        canvas.ring(button, 28, 6, gfx::faded(palette::night, 0.5f * prompt.opacity));
        return canvas.ring(button, 27, 4, gfx::faded(palette::amber, prompt.opacity));
    }
    // A short window has space beside the board, but none under it.
    const Vec2 size = layout.is_short ? Vec2(128, 172) : Vec2(230, 88);
    const Aabb box = centred(layout.is_short ? Vec2(layout.size.x - size.x / 2 - 8, layout.size.y / 2)
                                             : Vec2(layout.size.x / 2, layout.size.y - size.y / 2 - 8),
                             size);
    draw_backing(canvas, box, prompt.opacity);
    const Vec2 step = layout.is_short ? Vec2(0, 42) : Vec2(54, 0);
    const Vec2 push = demo_push(*prompt.demo_seconds, view);
    (view == level::View::top ? draw_little_tray : draw_little_tank)(canvas, box.centre() + step, push,
                                                                     prompt.opacity);
    if (!prompt.completed) return draw_pushed_control(canvas, prompt, box.centre() - step, push);
    draw_icon(canvas, Icon::check_mark, box.centre() - step, gfx::faded(palette::mint, prompt.opacity), 2);
}

}  // namespace slosh::render
