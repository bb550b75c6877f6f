#include "console.h"

#include <algorithm>

namespace slosh {

Console::Console(const Layout& layout, int rows, float aspect)
    : height_(Page::row * static_cast<float>(rows) + 8) {
    constexpr float gap = 16;
    constexpr float header = Page::header_height;
    const Vec2 size = layout.size;
    if (size.x < size.y) {
        // Half a row stays visible, to show that the list scrolls.
        const float room =
            std::max(0.36f * size.y, aspect > 0 ? size.y - header - size.x / aspect - 2 * Page::row : 0);
        const float shown = std::min(height_, Page::row * (std::floor(room / Page::row) + 0.5f));
        list_ = {{gap, size.y - shown}, {size.x - gap, size.y}};
        stage_ = {{10, header}, {size.x - 10, list_.low.y - 8}};
    } else {
        list_ = {{gap, header}, {gap + std::min(300.0f, 0.5f * size.x), size.y}};
        stage_ = {{list_.high.x + 20, 14}, size - 14.0f};
    }
}

bool Console::begin(const Page& page, std::string_view title) {
    const bool leaves = page.header(title, page.layout.size.x);
    top_ = page.ui.begin_list(list_, height_);
    next_ = top_ + 6;
    page.canvas.clip(Box{list_.low - Vec2(8, 0), list_.high + Vec2(8, 0)});
    return leaves;
}

Box Console::row() {
    next_ += Page::row;
    return {{list_.low.x, next_ - Page::row}, {list_.high.x, next_ - Page::row + Layout::touch_size}};
}

void Console::end(const Page& page) const {
    page.end_list({{list_.low.x, top_}, {list_.high.x, top_ + height_}}, list_.low.y);
}

}  // namespace slosh
