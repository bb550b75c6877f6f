#include "canvas.h"

#include "slosh/core/text.h"

#include <algorithm>
#include <cmath>

namespace slosh {

Canvas::Canvas(const std::filesystem::path& data)
    : glyphs_(data / "assets" / "fonts"),
      program_(data / "shaders", "canvas.vert", "canvas.frag"),
      instances_({4, 4, 4, 1}) {}

void Canvas::begin(Vec2 window, float pixels_per_point) {
    window_ = window;
    scale_ = pixels_per_point;
    sprites_.clear();
    glyphs_.tidy();
}

void Canvas::end() {
    program_.use().set("window", window_).set("glyphs", glyphs_.texture(), 0);
    instances_.draw(std::as_bytes(std::span(sprites_)));
}

void Canvas::box(const Box& box, float radius, Colour colour) {
    if (box.size().x <= 0 || box.size().y <= 0) return;
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    sprites_.push_back({{box.low * scale_, box.high * scale_}, {Vec2(0), Vec2(0)}, colour, radius * scale_});
}

int Canvas::pixels_high(const TextStyle& style) const {
    return std::max(1, static_cast<int>(std::lround(style.size * scale_)));
}

template <class Visit>
float Canvas::lay_out(std::string_view text, const TextStyle& style, const Visit& visit) const {
    const auto take = [&] {
        return text.empty() ? U'\0' : std::max(U' ', take_character(text).value_or(replacement_character));
    };
    float x = 0;
    for (char32_t character = take(); character != 0;) {
        const char32_t next = take();
        visit(character, x);
        x += glyphs_.advance(style.weight, pixels_high(style), character, next) + style.tracking * scale_;
        character = next;
    }
    return x;
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    const float left =
        std::round((at.x - (style.align == 0 ? 0 : style.align * width_of(text, style))) * scale_);
    lay_out(text, style, [&](char32_t character, float x) {
        const Vec2 pen{left + std::floor(x), std::round(at.y * scale_)};
        const int phase = static_cast<int>((x - std::floor(x)) * Glyphs::phases);
        const Glyphs::Glyph& glyph = glyphs_.find(style.weight, pixels_high(style), character, phase);
        if (!glyph.picture.empty())
            sprites_.push_back(
                {{pen + glyph.place.low, pen + glyph.place.high}, glyph.picture, style.colour, -1});
    });
}

float Canvas::width_of(std::string_view text, const TextStyle& style) const {
    return lay_out(text, style, [](char32_t /*character*/, float /*x*/) {}) / scale_;
}

std::string Canvas::fitted(std::string_view text, const TextStyle& style, float width) const {
    if (width_of(text, style) <= width) return std::string(text);
    const float room = (width - width_of("…", style)) * scale_;
    std::string kept;
    std::string longer;
    lay_out(text, style, [&](char32_t character, float x) {
        if (x <= room) kept = longer;
        append_utf8(longer, character);
    });
    return kept + "…";
}

std::vector<std::string> Canvas::wrapped(std::string_view text, const TextStyle& style, float width) const {
    std::vector<std::string> lines;
    while (!(text = trimmed(text)).empty()) {
        std::size_t end = std::min(text.find(' '), text.size());
        while (end < text.size()) {
            const std::size_t longer = std::min(text.find(' ', end + 1), text.size());
            if (width_of(text.substr(0, longer), style) > width) break;
            end = longer;
        }
        lines.push_back(fitted(text.substr(0, end), style, width));
        text.remove_prefix(end);
    }
    return lines;
}

}  // namespace slosh
