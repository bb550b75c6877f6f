#include "signposts.h"

#include "livery.h"

#include <fmt/format.h>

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

// Returns the goal's label, or an empty string if it is obvious what the goal needs.
std::string label_of(const Goal& goal, const Level& level) {
    if (goal.body) return level.bodies[*goal.body].id;
    if (level.is_plain()) return "";
    const std::string& liquid = level.liquids[goal.liquid].id;
    return goal.sieve.dye ? fmt::format("{} {}", name_of_dye(*goal.sieve.dye), liquid) : liquid;
}

// Draws a label in the colour that all goals share, with a dot in the colour that this goal needs.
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

}  // namespace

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
