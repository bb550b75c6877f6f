#include "render/hud/world_labels.h"

#include "render/hud/goal_bubbles.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

using namespace palette;

void draw_drag(gfx::Canvas& canvas, const Segment& drag, float radius, level::View view) {
    const Vec2 half{radius, view == level::View::top ? radius : 0};
    const Vec2 knob = glm::clamp(drag.to, drag.from - half, drag.from + half);
    if (view == level::View::side)
        canvas.line(drag.from - half, drag.from + half, 2, gfx::faded(cream, 0.2f));
    canvas.ring(drag.from, 9, 2, gfx::faded(cream, 0.5f));
    canvas.line(drag.from, knob, 2, gfx::faded(cream, 0.45f));
    canvas.disc(knob, 15, gfx::faded(cream, 0.4f));
    canvas.ring(knob, 16, 1.5f, gfx::faded(night, 0.4f));
}

void draw_cursor(gfx::Canvas& canvas, Vec2 centre, float radius, bool is_down) {
    for (const auto& [colour, width] :
         {std::pair(gfx::faded(night, 0.6f), 2.0f), {is_down ? amber : cream, 1.0f}}) {
        canvas.ring(centre, radius + width - 1, 2 * width, colour);
        for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            canvas.line(centre + way * (radius - 4), centre + way * (radius + 4), width, colour);
    }
}

}  // namespace

void draw_world_labels(gfx::Canvas& canvas, PictureCache& pictures, const Layout& layout,
                       const glm::mat4& to_clip, const level::Level& level, const RenderState& state,
                       const FrameOptions& options) {
    const auto on_screen = [&](Vec2 point) {
        return to_window(to_clip, point, layout) / layout.pixels_per_point;
    };
    draw_goal_bubbles(canvas, pictures, layout, to_clip, level, state, options.pack_words);
    if (const Prompt& prompt = options.prompt; prompt.position && !prompt.completed) {
        const float pulse = options.display.reduced_motion ? 0.3f : glm::fract(0.8f * state.seconds());
        const float opacity = prompt.opacity * std::sin(3.14f * pulse);
        canvas.ring(on_screen(*prompt.position), 15 + 22 * pulse, 4.5f, gfx::faded(night, 0.4f * opacity));
        canvas.ring(on_screen(*prompt.position), 14 + 22 * pulse, 2.5f, gfx::faded(cream, opacity));
    }
    if (const std::optional<Cursor>& cursor = options.cursor) {
        const Vec2 centre = on_screen(cursor->position);
        const float radius = glm::distance(centre, on_screen(cursor->position + Vec2(cursor->radius, 0)));
        draw_cursor(canvas, centre, std::max(radius, 10.0f), cursor->is_down);
    }
    if (options.drag) draw_drag(canvas, *options.drag, options.drag_radius, level.view);
}

}  // namespace slosh::render
