#include "render/hud/annotations.h"

#include "slosh/render/hud/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slosh::render {

using namespace palette;

void draw_highlight(gfx::Canvas& canvas, const Layout& layout, const glm::mat4& board_to_clip,
                    const geometry::Outline& region) {
    constexpr float pitch = 7;
    const Aabb visible = Aabb{Vec2(0), canvas.size()}.expanded(2000);
    float along = 0;
    geometry::for_each_edge(region, [&](Vec2 from, Vec2 to) {
        from = to_window(board_to_clip, from, layout) / layout.pixels_per_point;
        to = to_window(board_to_clip, to, layout) / layout.pixels_per_point;
        if (!visible.contains(from) || !visible.contains(to)) return;
        const float length = glm::distance(from, to);
        while (along < length) {
            const Vec2 dot = glm::mix(from, to, std::exchange(along, along + pitch) / length);
            canvas.box(centred(dot, Vec2(6)), 3, night);
            canvas.box(centred(dot, Vec2(4)), 2, amber);
        }
        along -= length;
    });
}

void draw_note(gfx::Canvas& canvas, const Note& note) {
    if (note.text.empty()) return;
    const gfx::TextStyle style{15, cream, gfx::FontWeight::medium, 0.5f};
    const std::vector<std::string> lines =
        canvas.wrap(note.text, style, std::min(canvas.size().x - 72, 900.0f));
    const Vec2 size{width_of(canvas, lines, style) + 32,
                    line_height_of(style) * static_cast<float>(lines.size()) + 14};
    const Aabb box = centred({canvas.size().x / 2, Layout::pause_button().high.y + 8 + size.y / 2}, size);
    draw_panel(canvas, box, note.is_warning ? coral : mint);
    draw_lines(canvas, lines, {box.centre().x, box.low.y + 23}, style);
}

void draw_status_line(gfx::Canvas& canvas, const RenderState& state, const FrameOptions& options) {
    const bool finished = options.outcome != level::Outcome::playing;
    canvas.box({{0, 0}, {canvas.size().x, 26}}, 0, gfx::faded(night, 0.6f));
    canvas.text(fmt::format("{:.2f} s  {}", options.seconds, finished ? level::name_of(options.outcome) : ""),
                {8, 19},
                {14,
                 !finished                                ? cream
                 : options.outcome == level::Outcome::won ? mint
                                                          : coral,
                 gfx::FontWeight::bold});
    const sim::GoalProgress& progress = state.goal_progress;
    canvas.text(fmt::format("{}% left", std::int64_t{100} * progress.left / std::max(progress.start, 1)),
                {canvas.size().x - 8, 19}, {13, mist, gfx::FontWeight::medium, 1});
}

void draw_text_card(gfx::Canvas& canvas, const std::string& title, std::span<const Note> lines) {
    const float width = canvas.size().x - 32;
    const gfx::TextStyle large{24, cream, gfx::FontWeight::bold};
    canvas.text(canvas.elide(title, large, width), {16, 38}, large);
    float y = 68;
    for (const Note& note : lines) {
        const gfx::TextStyle style{15, note.is_warning ? coral : mist};
        y = draw_lines(canvas, canvas.wrap(note.text, style, width), {16, y}, style);
    }
}

}  // namespace slosh::render
