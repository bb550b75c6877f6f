#include "slosh/render/hud/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace slosh::render {

using namespace palette;

namespace {

constexpr float min_text_size = 8.5f;
constexpr gfx::TextStyle key_icon_style{13, cream, gfx::FontWeight::bold, 0.5f};

}  // namespace

Aabb centred(Vec2 centre, Vec2 size) {
    return {centre - size / 2.0f, centre + size / 2.0f};
}

void draw_backing(gfx::Canvas& canvas, const Aabb& box, float opacity) {
    canvas.box(box, 15, gfx::faded(shade, opacity));
}

void draw_panel(gfx::Canvas& canvas, const Aabb& box, gfx::Colour edge_colour, float opacity) {
    const float radius = std::min(22.0f, box.size().y / 3);
    canvas.box(box, radius, gfx::faded(night, 0.975f * opacity));
    canvas.outline(box, radius, 1.5f, gfx::faded(edge_colour, 0.6f * opacity));
}

void draw_dialog(gfx::Canvas& canvas, const Aabb& box, float opacity) {
    canvas.box(box, 20, gfx::faded(night, 0.975f * opacity));
    canvas.outline(box.expanded(6), 26, 7, gfx::rgb(0x4A2E16, opacity));
    canvas.outline(box.expanded(4.5f), 24.5f, 4, gfx::rgb(0xCF9F66, opacity));
}

float width_of(const gfx::Canvas& canvas, const KeyIcon& key) {
    return std::max(26.0f, canvas.text_width(key.name, key_icon_style) + 14);
}

void draw_key_icon(gfx::Canvas& canvas, const KeyIcon& key, Vec2 centre, float opacity) {
    if (key.name.empty()) return draw_icon(canvas, key.icon, centre, gfx::faded(cream, opacity));
    gfx::TextStyle style = key_icon_style;
    style.colour.a = opacity;
    canvas.box(centred(centre, {width_of(canvas, key), 26}), 6, gfx::faded(cream, 0.16f * opacity));
    canvas.text(key.name, centre + Vec2(0, 4.6f), style);
}

void draw_button(gfx::Canvas& canvas, const Aabb& box, const Button& button, float opacity) {
    if (button.highlighted) canvas.box(box.expanded(-2), 13, gfx::faded(glass, opacity));
    const gfx::Colour text_colour = gfx::faded(button.highlighted ? cream : mist, opacity);
    const float key_width = width_of(canvas, button.key);
    if (box.size().y > 54 ||
        key_width + canvas.text_width(button.label, {14, text_colour}) + 26 > box.size().x) {
        const gfx::TextStyle style{12, text_colour, gfx::FontWeight::medium, 0.5f};
        draw_key_icon(canvas, button.key, box.centre() - Vec2(0, 9), opacity);
        return draw_fitted(canvas, button.label, box.centre() + Vec2(0, 20), style, box.size().x - 2);
    }
    draw_key_icon(canvas, button.key, {box.low.x + 12 + key_width / 2, box.centre().y}, opacity);
    canvas.text(button.label, {box.low.x + 21 + key_width, box.centre().y + 5}, {14, text_colour});
}

void draw_medal(gfx::Canvas& canvas, std::size_t medal, Vec2 centre, float radius, bool earned) {
    constexpr std::array icons{Icon::drop, Icon::clock, Icon::star};
    canvas.disc(centre, radius, earned ? gfx::rgb(0xD9952B) : gfx::rgb(0x35495F));
    canvas.disc(centre, 0.87f * radius, earned ? amber : gfx::rgb(0x122031));
    draw_icon(canvas, icons.at(medal), centre, earned ? gfx::rgb(0x5C3A08) : gfx::rgb(0x5B748D), radius / 17);
}

float line_height_of(const gfx::TextStyle& style) {
    return std::round(1.4f * style.size);
}

float draw_lines(gfx::Canvas& canvas, const std::vector<std::string>& lines, Vec2 at,
                 const gfx::TextStyle& style) {
    for (const std::string& line : lines) {
        canvas.text(line, at, style);
        at.y += line_height_of(style);
    }
    return at.y;
}

void draw_fitted(gfx::Canvas& canvas, std::string_view text, Vec2 at, gfx::TextStyle style, float width,
                 std::size_t max_lines) {
    const float full_size = style.size;
    const float min_size = std::max(0.55f * full_size, std::min(full_size, min_text_size));
    std::vector<std::string> lines;
    for (;; style.size -= 0.5f) {
        // In a label, one slightly smaller line looks better than two.
        const bool wraps = max_lines > 2 || (max_lines == 2 && style.size <= 0.86f * full_size);
        lines =
            wraps ? canvas.wrap(text, style, width, gfx::LongWords::keep) : std::vector{std::string(text)};
        if ((lines.size() <= max_lines && width_of(canvas, lines, style) <= width) || style.size <= min_size)
            break;
    }
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.back() += "…";
    }
    const float pitch = 1.2f * style.size;
    at.y -= 0.35f * (full_size - style.size) + pitch * (static_cast<float>(lines.size()) - 1) / 2;
    for (const std::string& line : lines)
        canvas.text(canvas.elide(line, style, width), std::exchange(at, at + Vec2(0, pitch)), style);
}

float width_of(const gfx::Canvas& canvas, const std::vector<std::string>& lines,
               const gfx::TextStyle& style) {
    float width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style));
    return width;
}

float fade_in(double seconds) {
    return static_cast<float>(std::clamp(seconds / fade_seconds, 0.0, 1.0));
}

std::string format_clock(double seconds) {
    const int tenths = static_cast<int>(seconds * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace slosh::render
