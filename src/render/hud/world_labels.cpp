#include "render/hud/world_labels.h"

#include "render/board/board_style.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

using namespace palette;

std::string_view name_of_dye(physics::Dye dye) {
    constexpr std::array<std::string_view, 8> names{"clear", "red",    "yellow", "orange",
                                                    "blue",  "purple", "green",  "brown"};
    const float strongest = std::max({dye.x, dye.y, dye.z});
    std::size_t index = 0;
    for (int channel = 0; channel < 3; ++channel)
        index |= dye[channel] > 0.4f * strongest ? 1U << channel : 0U;
    return names.at(index);
}

// Returns the goal's label, or an empty string if it is obvious what the goal needs.
std::string label_of(const level::Goal& goal, const level::Level& level) {
    if (goal.body) return level.bodies[*goal.body].id;
    if (level.is_plain_water()) return "";
    const std::string& liquid = level.liquids[goal.liquid].id;
    return goal.filter.dye ? fmt::format("{} {}", name_of_dye(*goal.filter.dye), liquid) : liquid;
}

// A label goes above a goal in a tray, and below one in a tank.
Vec2 label_point_of(const Aabb& goal, const level::Level& level, bool is_turned) {
    if (is_turned) return {goal.high.x, goal.centre().y};
    return {goal.centre().x, level.view == level::View::top ? goal.high.y : goal.low.y};
}

// Draws a label in the colour that all goals share, with a dot in the colour that this goal needs.
void draw_goal_label(gfx::Canvas& canvas, const std::string& label, gfx::Colour goal_colour, Vec2 centre,
                     bool is_open) {
    const gfx::TextStyle style{12, night, gfx::FontWeight::bold};
    const std::string text = canvas.elide(label, style, 140);
    const Aabb box = centred(centre, {canvas.text_width(text, style) + 28, 19});
    canvas.box(box, 10, is_open ? mint : mist);
    canvas.disc({box.low.x + 10, centre.y}, 7, night);
    canvas.disc({box.low.x + 10, centre.y}, 5.5f, goal_colour);
    canvas.text(text, {box.low.x + 20, centre.y + 4}, style);
}

void draw_goal_arrow(gfx::Canvas& canvas, Vec2 centre, Vec2 heading) {
    canvas.disc(centre, 17, gfx::faded(night, 0.9f));
    canvas.ring(centre, 17, 2, mint);
    for (const float side : {-1.0f, 1.0f})
        canvas.line(centre + 6.0f * heading, centre - 2.0f * heading + 7 * side * perp(heading), 1.6f, mint);
}

void draw_drag(gfx::Canvas& canvas, const Segment& drag, float radius, level::View view) {
    const Vec2 half{radius, view == level::View::top ? radius : 0};
    const Vec2 knob = glm::clamp(drag.to, drag.from - half, drag.from + half);
    if (view == level::View::side)
        canvas.line(drag.from - half, drag.from + half, 2, gfx::faded(cream, 0.2f));
    canvas.ring(drag.from, 9, 2, gfx::faded(cream, 0.5f));
    canvas.line(drag.from, knob, 2, gfx::faded(cream, 0.45f));
    canvas.disc(knob, 15, gfx::faded(cream, 0.4f));
}

void draw_cursor(gfx::Canvas& canvas, Vec2 centre, float radius, bool is_down) {
    for (const auto& [colour, width] :
         {std::pair(gfx::faded(night, 0.6f), 2.0f), {is_down ? amber : cream, 1.0f}}) {
        canvas.ring(centre, radius + width - 1, 2 * width, colour);
        for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            canvas.line(centre + way * (radius - 4), centre + way * (radius + 4), width, colour);
    }
}

// Returns a goal's place in the order in which they must be filled, from 1. It is 0 if there is no order.
int rank_of(std::size_t goal, const level::Level& level) {
    int rank = 1;
    for (std::optional<std::size_t> before = level.goals[goal].after; before;
         before = level.goals[*before].after)
        ++rank;
    const auto follows = [&](const level::Goal& other) { return other.after == goal; };
    return rank > 1 || std::any_of(level.goals.begin(), level.goals.end(), follows) ? rank : 0;
}

// Adds a goal's rank and its state to what it needs.
std::string full_label_of(std::size_t index, const level::Level& level,
                          const sim::GoalProgress::Goal& state) {
    std::vector<std::string> parts;
    if (const int rank = rank_of(index, level); rank > 0) parts.push_back(std::to_string(rank));
    if (std::string need = label_of(level.goals[index], level); !need.empty())
        parts.push_back(std::move(need));
    if (state.is_kept) parts.emplace_back("done");
    if (state.held > state.limit) parts.emplace_back("too full");
    return fmt::format("{}", fmt::join(parts, ": "));
}

}  // namespace

void draw_world_labels(gfx::Canvas& canvas, const Layout& layout, const glm::mat4& to_clip,
                       const level::Level& level, const RenderState& state, const FrameOptions& options) {
    const auto on_screen = [&](Vec2 point) {
        return to_window(to_clip, point, layout) / layout.pixels_per_point;
    };
    const Aabb visible{Vec2(0), layout.size};
    const Aabb viewport = layout.viewport.scaled(1 / layout.pixels_per_point).expanded(-18);
    std::vector<Vec2> label_positions;
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const level::Goal& goal = level.goals[i];
        const sim::GoalProgress::Goal& progress = state.goal_progress.goals[i];
        const Aabb bounds = geometry::bounds_of(goal.outline);
        const Vec2 centre = on_screen(bounds.centre());
        if (!visible.contains(centre) && !viewport.empty()) {
            if (progress.is_open && !progress.is_kept)
                draw_goal_arrow(canvas, glm::clamp(centre, viewport.low, viewport.high),
                                glm::normalize(centre - viewport.centre()));
        } else if (const std::string label = full_label_of(i, level, progress); !label.empty()) {
            Vec2 at = on_screen(label_point_of(bounds, level, is_turned(level, layout) && !options.view3d));
            for (const Vec2 taken : label_positions) at.y += glm::distance(taken, at) < 20 ? 21.0f : 0;
            const gfx::Colour goal_colour = goal.body ? display_colour(level.bodies[*goal.body])
                                                      : colour_of(level, goal.liquid, goal.filter.dye);
            draw_goal_label(canvas, label, goal_colour, label_positions.emplace_back(at), progress.is_open);
        }
    }
    if (const Prompt& prompt = options.prompt; prompt.position && !prompt.completed) {
        const float pulse = options.display.reduced_motion ? 0.3f : glm::fract(0.8f * state.seconds());
        canvas.ring(on_screen(*prompt.position), 14 + 22 * pulse, 2.5f,
                    gfx::faded(cream, prompt.opacity * std::sin(3.14f * pulse)));
    }
    if (const std::optional<Cursor>& cursor = options.cursor) {
        const Vec2 centre = on_screen(cursor->position);
        const float radius = glm::distance(centre, on_screen(cursor->position + Vec2(cursor->radius, 0)));
        draw_cursor(canvas, centre, std::max(radius, 10.0f), cursor->is_down);
    }
    if (options.drag) draw_drag(canvas, *options.drag, options.drag_radius, level.view);
}

}  // namespace slosh::render
