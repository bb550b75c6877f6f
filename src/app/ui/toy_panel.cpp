#include "app/ui/toy_panel.h"

#include <algorithm>

namespace slosh::app {

ToyPanel::ToyPanel(const render::Layout& layout, int rows, float aspect)
    : height_(MenuBuilder::row_height * static_cast<float>(rows) + 8) {
    constexpr float gap = 16;
    constexpr float header = MenuBuilder::header_height;
    const Vec2 size = layout.size;
    if (size.x < size.y) {
        // Half a row stays visible, to show that the list scrolls.
        const float room = std::max(
            0.36f * size.y, aspect > 0 ? size.y - header - size.x / aspect - 2 * MenuBuilder::row_height : 0);
        const float shown =
            std::min(height_, MenuBuilder::row_height * (std::floor(room / MenuBuilder::row_height) + 0.5f));
        list_ = {{gap, size.y - shown}, {size.x - gap, size.y}};
        viewport_ = {{10, header}, {size.x - 10, list_.low.y - 8}};
    } else {
        list_ = {{gap, header}, {gap + std::min(300.0f, 0.5f * size.x), size.y}};
        viewport_ = {{list_.high.x + 20, 14}, size - 14.0f};
    }
}

bool ToyPanel::begin(const MenuBuilder& menu, std::string_view title) {
    const bool leaves = menu.header(title, menu.layout.size.x);
    top_ = menu.ui.begin_list(list_, height_);
    next_y_ = top_ + 6;
    menu.canvas.clip(Aabb{list_.low - Vec2(8, 0), list_.high + Vec2(8, 0)});
    return leaves;
}

Aabb ToyPanel::next_row() {
    next_y_ += MenuBuilder::row_height;
    return {{list_.low.x, next_y_ - MenuBuilder::row_height},
            {list_.high.x, next_y_ - MenuBuilder::row_height + render::Layout::touch_size}};
}

void ToyPanel::end(const MenuBuilder& menu) const {
    menu.end_list({{list_.low.x, top_}, {list_.high.x, top_ + height_}}, list_.low.y);
}

}  // namespace slosh::app
