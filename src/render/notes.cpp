#include "notes.h"

#include "slosh/render/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slosh {

using namespace palette;

void draw_place(Canvas& canvas, const Layout& layout, const glm::mat4& board_to_clip, const Outline& place) {
    constexpr float pitch = 7;
    const Box seen = Box{Vec2(0), canvas.size()}.grown(2000);
    float along = 0;
    for_each_edge(place, [&](Vec2 from, Vec2 to) {
        from = to_window(board_to_clip, from, layout) / layout.point;
        to = to_window(board_to_clip, to, layout) / layout.point;
        if (!seen.contains(from) || !seen.contains(to)) return;
        const float length = glm::distance(from, to);
        while (along < length) {
            const Vec2 dot = glm::mix(from, to, std::exchange(along, along + pitch) / length);
            canvas.box(centred(dot, Vec2(6)), 3, night);
            canvas.box(centred(dot, Vec2(4)), 2, amber);
        }
        along -= length;
    });
}

void draw_note(Canvas& canvas, const Layout& layout, const Note& note) {
    if (note.text.empty()) return;
    const TextStyle style{15, cream, Weight::medium, 0.5f};
    const std::vector<std::string> lines =
        canvas.wrapped(note.text, style, std::min(canvas.size().x - 72, 900.0f));
    const Vec2 size{width_of(canvas, lines, style) + 32,
                    line_height_of(style) * static_cast<float>(lines.size()) + 14};
    const Box box = centred({canvas.size().x / 2, (layout.narrow ? 148.0f : 86.0f) + size.y / 2}, size);
    draw_panel(canvas, box, note.alarming ? coral : mint);
    draw_lines(canvas, lines, {box.centre().x, box.low.y + 23}, style);
}

void draw_label(Canvas& canvas, const Moment& moment, const Caption& caption) {
    const bool over = caption.outcome != Outcome::playing;
    canvas.text(fmt::format("{:.2f} s  {}", caption.seconds, over ? name_of(caption.outcome) : ""), {8, 19},
                {14,
                 !over                             ? cream
                 : caption.outcome == Outcome::won ? mint
                                                   : coral,
                 Weight::bold});
    const Tally& tally = moment.tally;
    canvas.text(fmt::format("{}% left", std::int64_t{100} * tally.left / std::max(tally.start, 1)),
                {canvas.size().x - 8, 19}, {13, mist, Weight::medium, 1});
}

void draw_card(Canvas& canvas, const std::string& title, std::span<const Note> lines) {
    const float width = canvas.size().x - 32;
    const TextStyle large{24, cream, Weight::bold};
    canvas.text(canvas.fitted(title, large, width), {16, 38}, large);
    float y = 68;
    for (const Note& note : lines) {
        const TextStyle style{15, note.alarming ? coral : mist};
        y = draw_lines(canvas, canvas.wrapped(note.text, style, width), {16, y}, style);
    }
}

}  // namespace slosh
