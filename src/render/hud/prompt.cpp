#include "render/hud/prompt.h"

#include "slosh/render/hud/widgets.h"

#include <algorithm>

namespace slosh::render {
namespace {

using namespace palette;

// Keeps the first `max_lines` lines. The pause menu shows a long hint in full.
std::vector<std::string> truncate_lines(std::size_t max_lines, std::vector<std::string> lines) {
    if (lines.size() <= max_lines) return lines;
    lines.resize(max_lines);
    lines.back() += "…";
    return lines;
}

// Wraps text into lines of about equal length, so that no word is left alone on the last line.
std::vector<std::string> wrap_balanced(const gfx::Canvas& canvas, std::string_view text,
                                       const gfx::TextStyle& style, float max_width) {
    std::vector<std::string> lines = canvas.wrap(text, style, max_width);
    if (lines.size() < 2) return lines;
    const float mean_width = canvas.text_width(text, style) / static_cast<float>(lines.size());
    std::vector<std::string> even =
        canvas.wrap(text, style, std::min(max_width, mean_width + 3 * style.size));
    return even.size() == lines.size() ? even : lines;
}

// A short window has space beside the board, but none under it.
void draw_prompt_at_side(gfx::Canvas& canvas, const Layout& layout, const Prompt& prompt) {
    const gfx::TextStyle style{14, gfx::faded(prompt.completed ? mint : cream, prompt.opacity),
                               gfx::FontWeight::medium, 0.5f};
    const float top = prompt.keys.empty() ? 12 : 44;
    const auto max_lines =
        static_cast<std::size_t>(std::max(1.0f, (layout.size.y - 170 - top) / line_height_of(style)));
    const std::vector<std::string> lines = truncate_lines(max_lines, canvas.wrap(prompt.text, style, 130));
    const Aabb box{{layout.size.x - 154, 86},
                   {layout.size.x - 6, 94 + top + line_height_of(style) * static_cast<float>(lines.size())}};
    if (lines.empty()) return;
    draw_backing(canvas, box, prompt.opacity);
    for (std::size_t i = 0; i < prompt.keys.size(); ++i)
        draw_key_icon(canvas, prompt.keys[i],
                      {row_cell(box.expanded(-8), i, prompt.keys.size(), 0).centre().x, box.low.y + 24},
                      prompt.opacity);
    draw_lines(canvas, lines, {box.centre().x, box.low.y + top + 13}, style);
}

}  // namespace

void draw_prompt(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options,
                 const std::string& hint) {
    const Prompt& prompt = options.prompt;
    if (layout.is_short)
        return draw_prompt_at_side(
            canvas, layout,
            prompt.text.empty() ? Prompt{.text = hint, .opacity = options.hint_opacity} : prompt);
    const float max_width = layout.is_narrow ? layout.size.x - 52 : layout.size.x - 2 * layout.margin - 324;
    const std::vector<KeyIcon> keys =
        prompt.completed ? std::vector<KeyIcon>{{"", Icon::check_mark}} : prompt.keys;
    float keys_width = 0;
    for (const KeyIcon& key : keys) keys_width += width_of(canvas, key) + (&key == &keys.back() ? 10 : 4);

    const gfx::TextStyle prompt_style{16, gfx::faded(prompt.completed ? mint : cream, prompt.opacity),
                                      gfx::FontWeight::bold};
    const gfx::TextStyle hint_style{prompt.text.empty() ? 15.0f : 13.0f,
                                    gfx::faded(prompt.text.empty() ? cream : mist, options.hint_opacity),
                                    gfx::FontWeight::medium, 0.5f};
    const std::vector<std::string> prompt_lines =
        wrap_balanced(canvas, prompt.text, prompt_style, max_width - keys_width);
    const std::vector<std::string> hint_lines =
        truncate_lines(3, wrap_balanced(canvas, options.hint_opacity > 0 ? hint : "", hint_style, max_width));
    if (prompt_lines.empty() && hint_lines.empty()) return;

    const Vec2 prompt_size{keys_width + width_of(canvas, prompt_lines, prompt_style),
                           prompt_lines.empty()
                               ? 0
                               : line_height_of(prompt_style) * static_cast<float>(prompt_lines.size()) + 6};
    const Vec2 hint_size{width_of(canvas, hint_lines, hint_style),
                         line_height_of(hint_style) * static_cast<float>(hint_lines.size())};
    const Vec2 size = Vec2(std::max(prompt_size.x, hint_size.x), prompt_size.y + hint_size.y) + Vec2(32, 16);
    const Aabb box =
        centred({layout.size.x / 2, layout.size.y - (layout.is_narrow ? 86.0f : 10.0f) - size.y / 2}, size);
    draw_backing(
        canvas, box,
        std::max(prompt_lines.empty() ? 0 : prompt.opacity, hint_lines.empty() ? 0 : options.hint_opacity));

    Vec2 at{box.centre().x - prompt_size.x / 2, box.low.y + 8};
    draw_lines(canvas, prompt_lines, at + Vec2(keys_width, 20), prompt_style);
    for (const KeyIcon& key : keys) {
        draw_key_icon(canvas, key, at + Vec2(width_of(canvas, key), prompt_size.y) / 2.0f, prompt.opacity);
        at.x += width_of(canvas, key) + 4;
    }
    draw_lines(canvas, hint_lines, {box.centre().x, at.y + prompt_size.y + hint_style.size}, hint_style);
}

}  // namespace slosh::render
