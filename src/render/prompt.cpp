#include "prompt.h"

#include "slosh/render/widgets.h"

#include <algorithm>

namespace slosh {
namespace {

using namespace palette;

// Keeps the first `max_lines` lines. The pause menu shows a long hint in full.
std::vector<std::string> cut_to(std::size_t most, std::vector<std::string> lines) {
    if (lines.size() <= most) return lines;
    lines.resize(most);
    lines.back() += "…";
    return lines;
}

// Wraps text into lines of about equal length, so that no word is left alone on the last line.
std::vector<std::string> balanced(const Canvas& canvas, std::string_view text, const TextStyle& style,
                                  float room) {
    std::vector<std::string> lines = canvas.wrapped(text, style, room);
    if (lines.size() < 2) return lines;
    const float share = canvas.width_of(text, style) / static_cast<float>(lines.size());
    std::vector<std::string> even = canvas.wrapped(text, style, std::min(room, share + 3 * style.size));
    return even.size() == lines.size() ? even : lines;
}

// A short window has space beside the board, but none under it.
void draw_prompt_aside(Canvas& canvas, const Layout& layout, const Prompt& prompt) {
    const TextStyle style{14, faded(prompt.followed ? mint : cream, prompt.opacity), Weight::medium, 0.5f};
    const float top = prompt.caps.empty() ? 12 : 44;
    const auto most_lines =
        static_cast<std::size_t>(std::max(1.0f, (layout.size.y - 170 - top) / line_height_of(style)));
    const std::vector<std::string> lines = cut_to(most_lines, canvas.wrapped(prompt.text, style, 130));
    const Box box{{layout.size.x - 154, 86},
                  {layout.size.x - 6, 94 + top + line_height_of(style) * static_cast<float>(lines.size())}};
    if (lines.empty()) return;
    draw_plate(canvas, box, prompt.opacity);
    for (std::size_t i = 0; i < prompt.caps.size(); ++i)
        draw_cap(canvas, prompt.caps[i],
                 {cell_of(box.grown(-8), i, prompt.caps.size(), 0).centre().x, box.low.y + 24},
                 prompt.opacity);
    draw_lines(canvas, lines, {box.centre().x, box.low.y + top + 13}, style);
}

}  // namespace

void draw_prompt(Canvas& canvas, const Layout& layout, const Caption& caption, const std::string& hint) {
    const Prompt& prompt = caption.prompt;
    if (layout.low)
        return draw_prompt_aside(
            canvas, layout,
            prompt.text.empty() ? Prompt{.text = hint, .opacity = caption.hint_opacity} : prompt);
    const float room = layout.narrow ? layout.size.x - 52 : layout.size.x - 2 * layout.margin - 324;
    const std::vector<Cap> caps = prompt.followed ? std::vector<Cap>{{"", Icon::tick}} : prompt.caps;
    float caps_width = 0;
    for (const Cap& cap : caps) caps_width += width_of(canvas, cap) + (&cap == &caps.back() ? 10 : 4);

    const TextStyle strong{16, faded(prompt.followed ? mint : cream, prompt.opacity), Weight::bold};
    const TextStyle soft{prompt.text.empty() ? 15.0f : 13.0f,
                         faded(prompt.text.empty() ? cream : mist, caption.hint_opacity), Weight::medium,
                         0.5f};
    const std::vector<std::string> orders = balanced(canvas, prompt.text, strong, room - caps_width);
    const std::vector<std::string> hints =
        cut_to(3, balanced(canvas, caption.hint_opacity > 0 ? hint : "", soft, room));
    if (orders.empty() && hints.empty()) return;

    const Vec2 above{caps_width + width_of(canvas, orders, strong),
                     orders.empty() ? 0 : line_height_of(strong) * static_cast<float>(orders.size()) + 6};
    const Vec2 below{width_of(canvas, hints, soft), line_height_of(soft) * static_cast<float>(hints.size())};
    const Vec2 size = Vec2(std::max(above.x, below.x), above.y + below.y) + Vec2(32, 16);
    const Box box =
        centred({layout.size.x / 2, layout.size.y - (layout.narrow ? 86.0f : 10.0f) - size.y / 2}, size);
    draw_plate(canvas, box,
               std::max(orders.empty() ? 0 : prompt.opacity, hints.empty() ? 0 : caption.hint_opacity));

    Vec2 at{box.centre().x - above.x / 2, box.low.y + 8};
    draw_lines(canvas, orders, at + Vec2(caps_width, 20), strong);
    for (const Cap& cap : caps) {
        draw_cap(canvas, cap, at + Vec2(width_of(canvas, cap), above.y) / 2.0f, prompt.opacity);
        at.x += width_of(canvas, cap) + 4;
    }
    draw_lines(canvas, hints, {box.centre().x, at.y + above.y + soft.size}, soft);
}

}  // namespace slosh
