#include "slosh/render/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace slosh {

using namespace palette;

namespace {

constexpr TextStyle cap_style{13, cream, Weight::bold, 0.5f};

}  // namespace

Box centred(Vec2 centre, Vec2 size) {
    return {centre - size / 2.0f, centre + size / 2.0f};
}

void draw_plate(Canvas& canvas, const Box& box, float opacity) {
    canvas.box(box, 15, faded(shade, opacity));
}

void draw_panel(Canvas& canvas, const Box& box, Colour edge, float opacity) {
    const float radius = std::min(22.0f, box.size().y / 3);
    canvas.box(box, radius, faded(night, 0.975f * opacity));
    canvas.outline(box, radius, 1.5f, faded(edge, 0.6f * opacity));
}

float width_of(const Canvas& canvas, const Cap& cap) {
    return std::max(26.0f, canvas.width_of(cap.name, cap_style) + 14);
}

void draw_cap(Canvas& canvas, const Cap& cap, Vec2 centre, float opacity) {
    if (cap.name.empty()) return draw_icon(canvas, cap.icon, centre, faded(cream, opacity));
    TextStyle style = cap_style;
    style.colour.a = opacity;
    canvas.box(centred(centre, {width_of(canvas, cap), 26}), 6, faded(cream, 0.16f * opacity));
    canvas.text(cap.name, centre + Vec2(0, 4.6f), style);
}

void draw_button(Canvas& canvas, const Box& box, const Button& button, float opacity) {
    if (button.lit) canvas.box(box.grown(-2), 13, faded(glass, opacity));
    const Colour ink = faded(button.lit ? cream : mist, opacity);
    const float cap_width = width_of(canvas, button.cap);
    if (box.size().y > 54 || cap_width + canvas.width_of(button.label, {14, ink}) + 26 > box.size().x) {
        const TextStyle style{12, ink, Weight::medium, 0.5f};
        draw_cap(canvas, button.cap, box.centre() - Vec2(0, 9), opacity);
        return canvas.text(canvas.fitted(button.label, style, box.size().x), box.centre() + Vec2(0, 20),
                           style);
    }
    draw_cap(canvas, button.cap, {box.low.x + 12 + cap_width / 2, box.centre().y}, opacity);
    canvas.text(button.label, {box.low.x + 21 + cap_width, box.centre().y + 5}, {14, ink});
}

void draw_medal(Canvas& canvas, std::size_t medal, Vec2 centre, float radius, bool earned) {
    constexpr std::array icons{Icon::drop, Icon::clock, Icon::star};
    canvas.disc(centre, radius, earned ? rgb(0xD9952B) : rgb(0x35495F));
    canvas.disc(centre, 0.87f * radius, earned ? amber : rgb(0x122031));
    draw_icon(canvas, icons.at(medal), centre, earned ? rgb(0x5C3A08) : rgb(0x5B748D), radius / 17);
}

float line_height_of(const TextStyle& style) {
    return std::round(1.4f * style.size);
}

float draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Vec2 at, const TextStyle& style) {
    for (const std::string& line : lines) {
        canvas.text(line, at, style);
        at.y += line_height_of(style);
    }
    return at.y;
}

float width_of(const Canvas& canvas, const std::vector<std::string>& lines, const TextStyle& style) {
    float width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.width_of(line, style));
    return width;
}

float fade_in(double seconds) {
    return static_cast<float>(std::clamp(seconds / fade_seconds, 0.0, 1.0));
}

std::string clock_text(double seconds) {
    const int tenths = static_cast<int>(seconds * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace slosh
