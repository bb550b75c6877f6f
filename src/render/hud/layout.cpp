#include "slosh/render/hud/layout.h"

#include "slosh/level/liquid_def.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float tool_height = 58;

float pixels_per_point_for(Vec2 window, HudMode hud_mode, const DisplayOptions& display) {
    if (hud_mode == HudMode::minimal || hud_mode == HudMode::none) return std::min(window.x, window.y) / 300;
    const float preferred = std::max(std::min(window.y / 760, window.x / 440), 0.88f * display.pixel_density);
    // Every screen of the game fits in 340 by 600 points, and also in 740 by 360.
    const float limit =
        std::min(window.x / 340, std::max(window.y / 600, std::min(window.y / 360, window.x / 740)));
    return std::min(preferred * (display.large_text ? 1.3f : 1), limit);
}

std::size_t tool_count() {
    return level::builtin_liquids().size() + Layout::other_tool_count;
}

}  // namespace

Aabb row_cell(const Aabb& row, std::size_t index, std::size_t count, float gap) {
    const float pitch = (row.size().x + gap) / static_cast<float>(count);
    const float left = row.low.x + pitch * static_cast<float>(index);
    return {{left, row.low.y}, {left + pitch - gap, row.high.y}};
}

Layout::Layout(Vec2 window_size, HudMode mode, const DisplayOptions& display)
    : window(window_size),
      pixels_per_point(pixels_per_point_for(window, mode, display)),
      size(window / pixels_per_point),
      is_narrow(size.x < 739),
      is_short(!is_narrow && size.y < 520),
      margin(is_narrow || is_short ? 18 : 34),
      hud_mode(mode),
      has_fixed_board(display.fixed_board) {
    const Vec2 corner = is_narrow ? Vec2(2, 62) : Vec2(64, 8);
    const Aabb available{{2, is_narrow ? 58 : 2}, size - 2.0f};
    if (hud_mode == HudMode::game) {
        // The prompts go under the board, except in a short window, where they go beside it.
        const Aabb at_rest = is_short ? Aabb{{156, 2}, size - Vec2(156, 2)}
                                      : Aabb{corner, size - Vec2(corner.x, is_narrow ? 112 : 66)};
        set_viewports(at_rest, {available.low, available.high - Vec2(0, is_narrow ? 60 : 0)});
    } else if (hud_mode == HudMode::viewer) {
        const float top = size.y - (size.x < 1000 ? 122.0f : 96.0f);
        timeline = {{34, top}, {size.x - 34, top + 28}};
        const float bottom = (is_narrow ? play_level_button().low.y : top) - 8;
        set_viewports({corner, {size.x - corner.x, bottom}}, {available.low, {available.high.x, bottom}});
    } else if (hud_mode == HudMode::title) {
        lay_out_title();
    } else if (hud_mode == HudMode::sandbox) {
        const std::size_t rows = (tool_count() - 1) / tools_per_row() + 1;
        const float width = std::min(size.x - 16, 76 * static_cast<float>(tools_per_row()));
        menu = {{(size.x - width) / 2, size.y - 8 - tool_height * static_cast<float>(rows)},
                {(size.x + width) / 2, size.y - 8}};
        const Aabb above{{10, 44}, {size.x - 10, menu.low.y - 12}};
        set_viewports(above, above.expanded(6));
    } else {
        const Aabb all{{6, hud_mode == HudMode::minimal ? 26 : 6}, size - 6.0f};
        set_viewports(all, all);
    }
    turns_trays =
        (mode == HudMode::game || mode == HudMode::viewer) && viewport.size().y > 1.1f * viewport.size().x;
}

void Layout::set_viewports(const Aabb& at_rest, const Aabb& tilted) {
    viewport = at_rest.scaled(pixels_per_point);
    max_viewport = tilted.scaled(pixels_per_point);
}

void Layout::lay_out_title() {
    const Vec2 half{std::min(150.0f, size.x / 2 - 20), 150};
    const bool portrait = size.x < 1.1f * size.y;
    const Vec2 centre = portrait ? Vec2(size.x / 2, size.y - half.y - 0.07f * size.y)
                                 : Vec2(size.x - half.x - 0.06f * size.x, size.y / 2);
    menu = {centre - half, centre + half};
    const Aabb beside = portrait ? Aabb{{8, 0.06f * size.y}, {size.x - 8, menu.low.y - 26}}
                                 : Aabb{{0.03f * size.x, 16}, {menu.low.x - 0.03f * size.x, size.y - 16}};
    set_viewports(beside.expanded(-0.03f * beside.size().x), beside);
}

std::size_t Layout::tools_per_row() const {
    const std::size_t most = std::max<std::size_t>(static_cast<std::size_t>((size.x - 16) / touch_size), 6);
    const std::size_t rows = (tool_count() - 1) / most + 1;
    return (tool_count() - 1) / rows + 1;
}

Aabb Layout::button(std::size_t index, std::size_t count) const {
    if (hud_mode == HudMode::sandbox) {
        const std::size_t row = index / tools_per_row();
        const float top = menu.low.y + tool_height * static_cast<float>(row);
        return row_cell({{menu.low.x, top}, {menu.high.x, top + tool_height}}, index % tools_per_row(),
                        tools_per_row(), 0);
    }
    if (hud_mode == HudMode::viewer)
        return row_cell(
            {{size.x < 1000 ? 10 : size.x - 510, size.y - 66}, size - Vec2(size.x < 1000 ? 10 : 24, 10)},
            index, count, 0);
    if (is_narrow) return row_cell({{10, size.y - 64}, size - Vec2(10, 6)}, index, count, 0);
    const Vec2 corner{margin - 12, size.y - margin + 10 - touch_size * static_cast<float>(count - index)};
    return {corner, corner + Vec2(142, touch_size)};
}

Aabb Layout::dialog(Vec2 preferred_size, float side) const {
    const Vec2 half = glm::min(preferred_size, size - 16.0f) / 2.0f;
    const Vec2 centre{size.x / 2 + (is_narrow ? 0 : side * std::min(size.x / 2 - half.x - 16, 440.0f)),
                      is_narrow && size.y > 1.5f * size.x ? size.y - 12 - half.y : size.y / 2};
    return {centre - half, centre + half};
}

Aabb Layout::banner() const {
    const Aabb box = dialog(is_short ? Vec2(290, 230) : Vec2(340, 208), 1);
    const Vec2 lift(0, is_narrow ? box.high.y - rewind_button().low.y + 4 : 0);
    return {box.low - lift, box.high - lift};
}

void Layout::make_room_for_banner(float progress) {
    const int axis = is_narrow ? 1 : 0;
    const float edge = (banner().low[axis] - 8) * pixels_per_point;
    for (Aabb* const box : {&viewport, &max_viewport})
        box->high[axis] = glm::mix(box->high[axis], std::min(box->high[axis], edge), progress);
}

Aabb Layout::pause_button() {
    return {Vec2(8), Vec2(8 + touch_size)};
}

Aabb Layout::rewind_button() const {
    return {size - (8 + touch_size), size - 8.0f};
}

Aabb Layout::zoom_button() {
    return {{8, 8 + touch_size}, {8 + touch_size, 8 + 2 * touch_size}};
}

Aabb Layout::play_level_button() const {
    const Vec2 corner{is_narrow ? size.x / 2 + 100 : timeline.high.x + 24, timeline.low.y - 12};
    return {corner - Vec2(200, touch_size), corner};
}

Aabb Layout::banner_button(std::size_t index) const {
    const Aabb within = banner().expanded(-14);
    return row_cell({{within.low.x, within.high.y - touch_size}, within.high}, index, 2, 8);
}

}  // namespace slosh::render
