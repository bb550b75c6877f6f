#include "signposts.h"

#include "livery.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

using namespace palette;

std::string_view name_of_dye(Dye dye) {
    constexpr std::array<std::string_view, 8> names{"clear", "red",    "yellow", "orange",
                                                    "blue",  "purple", "green",  "brown"};
    const float most = std::max({dye.x, dye.y, dye.z});
    std::size_t index = 0;
    for (int part = 0; part < 3; ++part) index |= dye[part] > 0.4f * most ? 1U << part : 0U;
    return names.at(index);
}

// Empty where there can be no doubt.
std::string label_of(const Goal& goal, const Level& level) {
    if (goal.body) return level.bodies[*goal.body].id;
    if (level.is_plain()) return "";
    const std::string& liquid = level.liquids[goal.liquid].id;
    return goal.sieve.dye ? fmt::format("{} {}", name_of_dye(*goal.sieve.dye), liquid) : liquid;
}

// In the colour that all goals share, with a drop of what this one wants.
void draw_goal_label(Canvas& canvas, const std::string& label, Colour wanted, Vec2 centre) {
    const TextStyle style{12, night, Weight::bold};
    const std::string words = canvas.fitted(label, style, 140);
    const Box box = centred(centre, {canvas.width_of(words, style) + 28, 19});
    canvas.box(box, 10, mint);
    canvas.disc({box.low.x + 10, centre.y}, 7, night);
    canvas.disc({box.low.x + 10, centre.y}, 5.5f, wanted);
    canvas.text(words, {box.low.x + 20, centre.y + 4}, style);
}

void draw_goal_arrow(Canvas& canvas, Vec2 centre, Vec2 way) {
    canvas.disc(centre, 17, faded(night, 0.9f));
    canvas.ring(centre, 17, 2, mint);
    for (const float side : {-1.0f, 1.0f})
        canvas.line(centre + 6.0f * way, centre - 2.0f * way + 7 * side * left_of(way), 1.6f, mint);
}

void draw_drag(Canvas& canvas, const Segment& drag, float reach, View view) {
    const Vec2 half{reach, view == View::top ? reach : 0};
    const Vec2 knob = glm::clamp(drag.to, drag.from - half, drag.from + half);
    if (view == View::side) canvas.line(drag.from - half, drag.from + half, 2, faded(cream, 0.2f));
    canvas.ring(drag.from, 9, 2, faded(cream, 0.5f));
    canvas.line(drag.from, knob, 2, faded(cream, 0.45f));
    canvas.disc(knob, 15, faded(cream, 0.4f));
}

// The pause menu has all of a long hint.
std::vector<std::string> cut_to(std::size_t most, std::vector<std::string> lines) {
    if (lines.size() <= most) return lines;
    lines.resize(most);
    lines.back() += "…";
    return lines;
}

// Lines of about one length, so that no word stands alone on the last.
std::vector<std::string> balanced(const Canvas& canvas, std::string_view text, const TextStyle& style,
                                  float room) {
    std::vector<std::string> lines = canvas.wrapped(text, style, room);
    if (lines.size() < 2) return lines;
    const float share = canvas.width_of(text, style) / static_cast<float>(lines.size());
    std::vector<std::string> even = canvas.wrapped(text, style, std::min(room, share + 3 * style.size));
    return even.size() == lines.size() ? even : lines;
}

// A low screen has room beside the board, and none under it.
void draw_prompt_aside(Canvas& canvas, const Layout& layout, const Prompt& prompt) {
    const TextStyle style{14, faded(prompt.followed ? mint : cream, prompt.opacity), Weight::medium, 0.5f};
    const float top = prompt.caps.empty() ? 12 : 44;
    const auto most_lines =
        static_cast<std::size_t>(std::max(1.0f, (layout.size.y - 170 - top) / line_height_of(style)));
    const std::vector<std::string> lines = cut_to(most_lines, canvas.wrapped(prompt.text, style, 130));
    const Box box{{layout.size.x - 154, 86},
                  {layout.size.x - 6, 94 + top + line_height_of(style) * static_cast<float>(lines.size())}};
    if (lines.empty()) return;
    canvas.box(box, 15, faded(shade, prompt.opacity));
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
    canvas.box(box, 15,
               faded(shade, std::max(orders.empty() ? 0 : prompt.opacity,
                                     hints.empty() ? 0 : caption.hint_opacity)));

    Vec2 at{box.centre().x - above.x / 2, box.low.y + 8};
    draw_lines(canvas, orders, at + Vec2(caps_width, 20), strong);
    for (const Cap& cap : caps) {
        draw_cap(canvas, cap, at + Vec2(width_of(canvas, cap), above.y) / 2.0f, prompt.opacity);
        at.x += width_of(canvas, cap) + 4;
    }
    draw_lines(canvas, hints, {box.centre().x, at.y + above.y + soft.size}, soft);
}

void draw_signposts(Canvas& canvas, const Layout& layout, const glm::mat4& to_clip, const Level& level,
                    const Moment& moment, const Caption& caption) {
    const auto on_screen = [&](Vec2 point) { return to_window(to_clip, point, layout) / layout.point; };
    const Box seen{Vec2(0), layout.size};
    const Box stage = layout.stage.scaled(1 / layout.point);
    std::vector<Vec2> labelled;
    for (const Goal& goal : level.goals) {
        const Box bounds = bounds_of(goal.outline);
        const Vec2 centre = on_screen(bounds.centre());
        if (!seen.contains(centre) && !stage.empty()) {
            draw_goal_arrow(canvas, glm::clamp(centre, stage.low, stage.high),
                            glm::normalize(centre - stage.centre()));
        } else if (const std::string label = label_of(goal, level); !label.empty()) {
            Vec2 at = on_screen({bounds.centre().x, level.view == View::top ? bounds.high.y : bounds.low.y});
            for (const Vec2 taken : labelled) at.y += glm::distance(taken, at) < 20 ? 21.0f : 0;
            const Colour wanted = goal.body ? paint_of(level.bodies[*goal.body])
                                            : colour_of(level, goal.liquid, goal.sieve.dye);
            draw_goal_label(canvas, label, wanted, labelled.emplace_back(at));
        }
    }
    if (const Prompt& prompt = caption.prompt; prompt.place && !prompt.followed) {
        const float beat = caption.manner.calm ? 0.3f : glm::fract(0.8f * moment.seconds());
        canvas.ring(on_screen(*prompt.place), 14 + 22 * beat, 2.5f,
                    faded(cream, prompt.opacity * std::sin(3.14f * beat)));
    }
    if (caption.drag) draw_drag(canvas, *caption.drag, caption.drag_reach, level.view);
}

}  // namespace slosh
