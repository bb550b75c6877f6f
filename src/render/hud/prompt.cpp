#include "render/hud/prompt.h"

#include "slosh/render/hud/widgets.h"

#include <algorithm>
#include <utility>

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

// A text that is wrapped for the column beside the board, with its keys above it.
struct SideCard {
    const Prompt& prompt;
    gfx::TextStyle style;
    std::vector<std::string> lines;

    SideCard(const gfx::Canvas& canvas, const Prompt& shown, gfx::Colour colour, gfx::FontWeight weight)
        : prompt(shown),
          style{13, gfx::faded(colour, shown.opacity), weight, 0.5f},
          lines(canvas.wrap(shown.opacity > 0 ? shown.text : "", style, 136)) {}

    float text_top() const { return prompt.keys.empty() ? 8 : 38; }
    float height() const {
        return lines.empty() ? 0 : text_top() + line_height_of(style) * static_cast<float>(lines.size()) + 8;
    }

    void draw(gfx::Canvas& canvas, float top) const {
        if (lines.empty()) return;
        const Aabb box{{canvas.size().x - 154, top}, {canvas.size().x - 6, top + height()}};
        draw_backing(canvas, box, prompt.opacity);
        for (std::size_t i = 0; i < prompt.keys.size(); ++i)
            draw_key_icon(canvas, prompt.keys[i],
                          {row_cell(box.expanded(-8), i, prompt.keys.size(), 0).centre().x, top + 21},
                          prompt.opacity);
        draw_lines(canvas, lines, {box.centre().x, top + text_top() + 13}, style);
    }
};

// A short window has space beside the board, but none under it. Returns whether the prompt fitted there with
// the level's words, which come first.
bool draw_at_side(gfx::Canvas& canvas, const Prompt& prompt, const Prompt& words, float bottom) {
    constexpr float top = 60;
    SideCard words_card(canvas, words, cream, gfx::FontWeight::medium);
    const float max_lines = (bottom - top - 16) / line_height_of(words_card.style);
    words_card.lines = truncate_lines(static_cast<std::size_t>(std::max(max_lines, 1.0f)), words_card.lines);
    words_card.draw(canvas, top);

    const SideCard prompt_card(canvas, prompt, prompt.completed ? mint : cream, gfx::FontWeight::bold);
    const float prompt_top = words_card.lines.empty() ? top : top + words_card.height() + 4;
    if (prompt_top + prompt_card.height() > bottom) return false;
    prompt_card.draw(canvas, prompt_top);
    return true;
}

struct PromptRoom {
    Vec2 foot;  // The middle of the lower edge.
    float max_width;
};

// On a phone a prompt goes beside the rewind button, or above a row of buttons.
PromptRoom room_for_prompt(const Layout& layout, bool has_buttons) {
    const Vec2 foot{layout.size.x / 2, layout.size.y - 6};
    if (!layout.is_narrow) return {foot, layout.size.x - (has_buttons ? 2 * layout.margin + 324 : 180)};
    if (has_buttons) return {foot - Vec2(0, 62), layout.size.x - 52};
    return {foot - Vec2(27, 0), layout.size.x - 100};
}

}  // namespace

void draw_prompt(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options, std::string hint,
                 float side_bottom) {
    const Prompt& prompt = options.prompt;
    if (layout.is_short &&
        draw_at_side(canvas, prompt, {.text = std::exchange(hint, ""), .opacity = options.hint_opacity},
                     side_bottom))
        return;
    const auto [foot, max_width] = room_for_prompt(layout, !options.buttons.empty());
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
        truncate_lines(layout.is_narrow ? 5 : 3,
                       wrap_balanced(canvas, options.hint_opacity > 0 ? hint : "", hint_style, max_width));
    if (prompt_lines.empty() && hint_lines.empty()) return;

    const Vec2 prompt_size{keys_width + width_of(canvas, prompt_lines, prompt_style),
                           prompt_lines.empty()
                               ? 0
                               : line_height_of(prompt_style) * static_cast<float>(prompt_lines.size()) + 6};
    const Vec2 hint_size{width_of(canvas, hint_lines, hint_style),
                         line_height_of(hint_style) * static_cast<float>(hint_lines.size())};
    const Vec2 size = Vec2(std::max(prompt_size.x, hint_size.x), prompt_size.y + hint_size.y) + Vec2(32, 14);
    const Aabb box = centred(foot - Vec2(0, size.y / 2), size);
    draw_backing(
        canvas, box,
        std::max(prompt_lines.empty() ? 0 : prompt.opacity, hint_lines.empty() ? 0 : options.hint_opacity));

    Vec2 at{box.centre().x - prompt_size.x / 2, box.low.y + 7};
    draw_lines(canvas, prompt_lines, at + Vec2(keys_width, 20), prompt_style);
    for (const KeyIcon& key : keys) {
        draw_key_icon(canvas, key, at + Vec2(width_of(canvas, key), prompt_size.y) / 2.0f, prompt.opacity);
        at.x += width_of(canvas, key) + 4;
    }
    draw_lines(canvas, hint_lines, {box.centre().x, at.y + prompt_size.y + hint_style.size}, hint_style);
}

}  // namespace slosh::render
