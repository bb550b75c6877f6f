#include "slosh/render/widgets.h"

#include <initializer_list>

namespace slosh {
namespace {

// Draws shapes in an icon's own units, relative to its centre.
class Pen {
public:
    Pen(Canvas& canvas, Vec2 centre, Colour colour, float scale)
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

    void sign(std::string_view sign, float size, float x = 0) const {
        canvas_.text(sign, at({x, 0.36f * size}), {size * scale_, colour_, Weight::bold, 0.5f});
    }

    void arrows() const {
        for (const float side : {-1.0f, 1.0f}) line({{10 * side, -3}, {13 * side, 0}, {10 * side, 3}}, 0.9f);
    }

private:
    Vec2 at(Vec2 point) const { return centre_ + point * scale_; }

    Canvas& canvas_;
    Vec2 centre_;
    Colour colour_;
    float scale_;
};

constexpr Vec2 slant{0.7071f, -0.7071f};

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, Colour colour, float scale) {
    const Pen pen(canvas, centre, colour, scale);
    switch (icon) {
        case Icon::none: return;
        case Icon::rewind: pen.sign("◀", 15, -6); return pen.sign("◀", 15, 5);
        case Icon::restart: return pen.sign("↺", 21);
        case Icon::hint: pen.outline({0, 0}, {21, 21}, 11); return pen.sign("?", 14);
        case Icon::pause: pen.box({-4, 0}, {4.5f, 15}, 1.5f); return pen.box({4, 0}, {4.5f, 15}, 1.5f);
        case Icon::cube:
            pen.line({{0, -10}, {9, -5}, {9, 5}, {0, 10}, {-9, 5}, {-9, -5}, {0, -10}}, 1);
            pen.line({{-9, -5}, {0, 0}, {9, -5}}, 1);
            return pen.line({{0, 0}, {0, 10}}, 1);
        case Icon::camera:
            pen.outline({0, 1}, {22, 16}, 4);
            pen.box({0, -8}, {8, 3}, 1.5f);
            return pen.outline({0, 1}, {9, 9}, 5);
        case Icon::play: return pen.sign("▶", 17, 1);
        case Icon::back: return pen.line({{3, -7}, {-4, 0}, {3, 7}}, 1.4f);
        case Icon::next: return pen.line({{-3, -7}, {4, 0}, {-3, 7}}, 1.4f);
        case Icon::tick: return pen.line({{-7, 0}, {-2, 5}, {7, -6}}, 1.6f);
        case Icon::drop: pen.disc({0, 2}, 7.5f); return pen.box({0, -3.3f}, {7.5f, 7.5f}, 0.8f, slant);
        case Icon::clock:
            pen.outline({0, 0}, {19, 19}, 10);
            return pen.line({{0, -5}, {0, 0}, {3.5f, 2.5f}}, 1);
        case Icon::star: return pen.sign("★", 22);
        case Icon::lock: pen.outline({0, -3}, {11, 14}, 6); return pen.box({0, 3.5f}, {16, 11}, 2.5f);
        case Icon::pencil: return pen.line({{-9, -4}, {-6, 2}, {-2, 5}, {2, 5}, {6, 2}, {9, -4}}, 2);
        case Icon::ball: return pen.disc({0, 0}, 8.5f);
        case Icon::crate: return pen.box({0, 0}, {20, 14}, 2);
        case Icon::eraser: pen.line({{-1, 9}, {9, 9}}, 0.9f); return pen.box({0, -1}, {17, 9}, 2, slant);
        case Icon::mouse:
            pen.outline({0, 0}, {13, 20}, 7);
            pen.line({{0, -5}, {0, -2}}, 1);
            return pen.arrows();
        case Icon::finger:
            pen.disc({0, 0}, 3.5f);
            pen.outline({0, 0}, {15, 15}, 8);
            return pen.arrows();
        case Icon::stick: pen.outline({0, 0}, {22, 22}, 11); return pen.sign("L", 12);
        case Icon::phone: pen.outline({0, 0}, {13, 21}, 3); return pen.arrows();
    }
}

}  // namespace slosh
