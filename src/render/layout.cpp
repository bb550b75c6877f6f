#include "slosh/render/layout.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr float tool_height = 58;

float point_for(Vec2 window, Dress dress, const Manner& manner) {
    if (dress == Dress::bare || dress == Dress::tile) return std::min(window.x, window.y) / 300;
    const float usual = std::max(std::min(window.y / 760, window.x / 440), 0.88f * manner.density);
    // Every screen of the game fits in 340 by 600 points, and also in 740 by 360.
    const float most =
        std::min(window.x / 340, std::max(window.y / 600, std::min(window.y / 360, window.x / 740)));
    return std::min(usual * (manner.large_text ? 1.3f : 1), most);
}

}  // namespace

Box cell_of(const Box& row, std::size_t index, std::size_t count, float gap) {
    const float pitch = (row.size().x + gap) / static_cast<float>(count);
    const float left = row.low.x + pitch * static_cast<float>(index);
    return {{left, row.low.y}, {left + pitch - gap, row.high.y}};
}

Layout::Layout(Vec2 window_size, Dress its_dress, const Manner& manner)
    : window(window_size),
      point(point_for(window, its_dress, manner)),
      size(window / point),
      narrow(size.x < 739),
      low(!narrow && size.y < 520),
      margin(narrow || low ? 18 : 34),
      dress(its_dress) {
    const Vec2 corner = narrow ? Vec2(10, 150) : Vec2(36, 92);
    const Box room{{6, narrow ? 140 : 78}, size - 6.0f};
    if (dress == Dress::game) {
        const Box tall{{margin + 140, corner.y}, size - Vec2(margin + 140, low ? 14 : 66)};
        const Box wide{corner, size - Vec2(corner.x, 176)};
        set_stage(narrow ? wide : tall, {room.low, room.high - Vec2(0, narrow ? 80 : 0)});
    } else if (dress == Dress::viewer) {
        const float top = size.y - (size.x < 1000 ? 122.0f : 96.0f);
        timeline = {{34, top}, {size.x - 34, top + 28}};
        const Box above{corner, {size.x - corner.x, top - 8}};
        set_stage(above, {room.low, {room.high.x, top - 8}});
    } else if (dress == Dress::title) {
        dress_title();
    } else if (dress == Dress::sandbox) {
        const std::size_t rows = (tool_count - 1) / tools_in_a_row() + 1;
        const float width = std::min(size.x - 16, 76 * static_cast<float>(tools_in_a_row()));
        menu = {{(size.x - width) / 2, size.y - 8 - tool_height * static_cast<float>(rows)},
                {(size.x + width) / 2, size.y - 8}};
        const Box above{{10, 44}, {size.x - 10, menu.low.y - 12}};
        set_stage(above, above.grown(6));
    } else {
        const Box all{{6, dress == Dress::bare ? 26 : 6}, size - 6.0f};
        set_stage(all, all);
    }
}

void Layout::set_stage(const Box& level, const Box& leaning) {
    stage = level.scaled(point);
    wings = leaning.scaled(point);
}

void Layout::dress_title() {
    constexpr Vec2 half{150, 150};
    const bool upright = size.x < 1.1f * size.y;
    const Vec2 centre = upright ? Vec2(size.x / 2, size.y - half.y - 0.07f * size.y)
                                : Vec2(size.x - half.x - 0.06f * size.x, size.y / 2);
    menu = {centre - half, centre + half};
    const Box beside = upright ? Box{{8, 0.06f * size.y}, {size.x - 8, menu.low.y - 16}}
                               : Box{{0.03f * size.x, 16}, {menu.low.x - 0.03f * size.x, size.y - 16}};
    set_stage(beside.grown(-0.03f * beside.size().x), beside);
}

std::size_t Layout::tools_in_a_row() const {
    return size.x > 830 || low ? tool_count : size.x > 450 ? 8 : 5;
}

Box Layout::button(std::size_t index, std::size_t count) const {
    if (dress == Dress::sandbox) {
        const std::size_t row = index / tools_in_a_row();
        const float top = menu.low.y + tool_height * static_cast<float>(row);
        return cell_of({{menu.low.x, top}, {menu.high.x, top + tool_height}}, index % tools_in_a_row(),
                       tools_in_a_row(), 0);
    }
    if (dress == Dress::viewer)
        return cell_of(
            {{size.x < 1000 ? 10 : size.x - 510, size.y - 66}, size - Vec2(size.x < 1000 ? 10 : 24, 10)},
            index, count, 0);
    if (narrow) return cell_of({{10, size.y - 76}, size - Vec2(86, 16)}, index, count, 0);
    const Vec2 corner{margin - 12, size.y - margin + 10 - touch_size * static_cast<float>(count - index)};
    return {corner, corner + Vec2(142, touch_size)};
}

Box Layout::dialog(Vec2 wanted, float side) const {
    const Vec2 half = glm::min(wanted, size - 16.0f) / 2.0f;
    const Vec2 centre{size.x / 2 + (narrow ? 0 : side * std::min(size.x / 2 - half.x - 16, 440.0f)),
                      narrow && size.y > 1.5f * size.x ? size.y - 12 - half.y : size.y / 2};
    return {centre - half, centre + half};
}

Box Layout::banner() const {
    const Box box = dialog({340, 208}, 1);
    const Vec2 lift(0, narrow ? std::max(0.0f, box.high.y - button(0, 1).low.y + 8) : 0);
    return {box.low - lift, box.high - lift};
}

Box Layout::banner_button(std::size_t index) const {
    const Box within = banner().grown(-14);
    return cell_of({{within.low.x, within.high.y - touch_size}, within.high}, index, 2, 8);
}

}  // namespace slosh
