#include "slosh/render/hud/widgets.h"

#include <initializer_list>

namespace slosh::render {
namespace {

// Draws shapes in an icon's own units, relative to its centre.
class IconPainter {
public:
    IconPainter(gfx::Canvas& canvas, Vec2 centre, gfx::Colour colour, float scale)
        : canvas_(canvas), centre_(centre), colour_(colour), scale_(scale) {}

    void line(std::initializer_list<Vec2> points, float radius = 1.2f) const {
        for (const Vec2* point = points.begin(); point + 1 != points.end(); ++point)
            canvas_.line(at(point[0]), at(point[1]), radius * scale_, colour_);
    }

    void disc(Vec2 centre, float radius) const { canvas_.disc(at(centre), radius * scale_, colour_); }

    void box(Vec2 centre, Vec2 size, float radius, Vec2 axis = {1, 0}) const {
        canvas_.box(centred(at(centre), size * scale_), radius * scale_, colour_, axis);
    }

    void outline(Vec2 centre, Vec2 size, float radius) const {
        canvas_.outline(centred(at(centre), size * scale_), radius * scale_, 2 * scale_, colour_);
    }

    void symbol(std::string_view sign, float size, float x = 0) const {
        canvas_.text(sign, at({x, 0.36f * size}), {size * scale_, colour_, gfx::FontWeight::bold, 0.5f});
    }

    void arrows() const {
        for (const float side : {-1.0f, 1.0f}) line({{10 * side, -3}, {13 * side, 0}, {10 * side, 3}}, 0.9f);
    }

private:
    Vec2 at(Vec2 point) const { return centre_ + point * scale_; }

    gfx::Canvas& canvas_;
    Vec2 centre_;
    gfx::Colour colour_;
    float scale_;
};

constexpr Vec2 icon_diagonal{0.7071f, -0.7071f};

}  // namespace

void draw_icon(gfx::Canvas& canvas, Icon icon, Vec2 centre, gfx::Colour colour, float scale) {
    const IconPainter painter(canvas, centre, colour, scale);
    switch (icon) {
        case Icon::none: return;
        case Icon::globe:
            painter.outline({0, 0}, {22, 22}, 11);
            painter.outline({0, 0}, {10, 22}, 5);
            return painter.line({{-10, 0}, {10, 0}}, 1);
        case Icon::rewind: painter.symbol("◀", 15, -6); return painter.symbol("◀", 15, 5);
        case Icon::forward: painter.symbol("▶", 15, -5); return painter.symbol("▶", 15, 6);
        case Icon::step_back: painter.box({-7, 0}, {3, 13}, 1); return painter.symbol("◀", 15, 2);
        case Icon::step_forward: painter.box({7, 0}, {3, 13}, 1); return painter.symbol("▶", 15, -2);
        case Icon::undo:
            painter.line({{-3, -9}, {-8, -4}, {-3, 1}});
            return painter.line({{-8, -4}, {3, -4}, {7, -2}, {8.5f, 2}, {7, 6}, {3, 8}, {-3, 8}});
        case Icon::bin:
            painter.line({{-8, -6}, {8, -6}});
            painter.line({{-2.5f, -9}, {2.5f, -9}});
            return painter.line({{-6, -6}, {-5, 9}, {5, 9}, {6, -6}});
        case Icon::download:
            painter.line({{0, -9}, {0, 3}});
            painter.line({{-5, -2}, {0, 3}, {5, -2}});
            return painter.line({{-8, 8}, {8, 8}});
        case Icon::restart: return painter.symbol("↺", 21);
        case Icon::hint: painter.outline({0, 0}, {21, 21}, 11); return painter.symbol("?", 14);
        case Icon::pause:
            painter.box({-4, 0}, {4.5f, 15}, 1.5f);
            return painter.box({4, 0}, {4.5f, 15}, 1.5f);
        case Icon::cube:
            painter.line({{0, -10}, {9, -5}, {9, 5}, {0, 10}, {-9, 5}, {-9, -5}, {0, -10}}, 1);
            painter.line({{-9, -5}, {0, 0}, {9, -5}}, 1);
            return painter.line({{0, 0}, {0, 10}}, 1);
        case Icon::camera:
            painter.outline({0, 1}, {22, 16}, 4);
            painter.box({0, -8}, {8, 3}, 1.5f);
            return painter.outline({0, 1}, {9, 9}, 5);
        case Icon::play: return painter.symbol("▶", 17, 1);
        case Icon::back: return painter.line({{3, -7}, {-4, 0}, {3, 7}}, 1.4f);
        case Icon::next: return painter.line({{-3, -7}, {4, 0}, {-3, 7}}, 1.4f);
        case Icon::check_mark: return painter.line({{-7, 0}, {-2, 5}, {7, -6}}, 1.6f);
        case Icon::drop:
            painter.disc({0, 2}, 7.5f);
            return painter.box({0, -3.3f}, {7.5f, 7.5f}, 0.8f, icon_diagonal);
        case Icon::clock:
            painter.outline({0, 0}, {19, 19}, 10);
            return painter.line({{0, -5}, {0, 0}, {3.5f, 2.5f}}, 1);
        case Icon::star: return painter.symbol("★", 22);
        case Icon::lock: painter.outline({0, -3}, {11, 14}, 6); return painter.box({0, 3.5f}, {16, 11}, 2.5f);
        case Icon::pencil: return painter.line({{-9, -4}, {-6, 2}, {-2, 5}, {2, 5}, {6, 2}, {9, -4}}, 2);
        case Icon::ball: return painter.disc({0, 0}, 8.5f);
        case Icon::crate: return painter.box({0, 0}, {20, 14}, 2);
        case Icon::eraser:
            painter.line({{-1, 9}, {9, 9}}, 0.9f);
            return painter.box({0, -1}, {17, 9}, 2, icon_diagonal);
        case Icon::spade:
            painter.line({{0, 0}, {7, -7}});
            painter.line({{5, -10}, {10, -5}});
            return painter.box({-4, 4}, {12, 10}, 3.5f, icon_diagonal);
        case Icon::heap:
            for (const float row : {0.0f, 1.0f, 2.0f, 3.0f})
                painter.line({{2.8f * row - 9.5f, 6 - 3.4f * row}, {9.5f - 2.8f * row, 6 - 3.4f * row}},
                             2.4f);
            return;
        case Icon::rope: painter.line({{0, -11}, {0, 1}}, 0.9f); return painter.box({0, 5}, {13, 10}, 2);
        case Icon::tap:
            painter.line({{-9, -3}, {3, -3}, {4, 1}}, 2.4f);
            painter.line({{-6, -9}, {0, -9}, {-3, -9}, {-3, -4}});
            return painter.disc({4, 8}, 2.2f);
        case Icon::bubbles:
            painter.outline({-3, 3}, {14, 14}, 7);
            painter.outline({7, -6}, {8, 8}, 4);
            return painter.disc({-3, -9}, 1.6f);
        case Icon::zoom_in: painter.line({{-2, -5.5f}, {-2, 1.5f}}, 0.9f); [[fallthrough]];
        case Icon::zoom_out:
            painter.line({{-5.5f, -2}, {1.5f, -2}}, 0.9f);
            painter.outline({-2, -2}, {16, 16}, 8);
            return painter.line({{4, 4}, {9, 9}}, 1.4f);
        case Icon::mouse:
            painter.outline({0, 0}, {13, 20}, 7);
            painter.line({{0, -5}, {0, -2}}, 1);
            return painter.arrows();
        case Icon::finger:
            painter.disc({0, 0}, 3.5f);
            painter.outline({0, 0}, {15, 15}, 8);
            return painter.arrows();
        case Icon::joystick: painter.outline({0, 0}, {22, 22}, 11); return painter.symbol("L", 12);
        case Icon::phone: painter.outline({0, 0}, {13, 21}, 3); return painter.arrows();
    }
}

}  // namespace slosh::render
