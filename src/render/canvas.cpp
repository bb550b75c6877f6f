#include "slosh/render/canvas.h"

#include "glyphs.h"
#include "paths.h"
#include "slosh/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

// These values must match canvas.frag.
constexpr float shape_sprite = 0;
constexpr float letter_sprite = 1;
constexpr float image_sprite = 2;

// Returns whether the character is a combining accent, which is drawn on the letter before it.
bool is_accent(char32_t character) {
    return (character >= 0x300 && character < 0x370) || (character >= 0x483 && character < 0x488);
}

// Returns where to draw an accent, given the bounds of its letter and of any earlier accents.
Box placed_on(const Box& letter, const Box& accent, float pixels_high) {
    const float gap = std::ceil(0.06f * pixels_high);
    const bool above = accent.centre().y < -0.5f * pixels_high;
    const Vec2 shift = glm::round(Vec2(letter.centre().x - accent.centre().x,
                                       above ? std::min(0.0f, letter.low.y - gap - accent.high.y) : 0));
    return {accent.low + shift, accent.high + shift};
}

}  // namespace

struct Canvas::Parts {
    // A sprite is one instance of the quad. Its lengths are in pixels.
    struct Sprite {
        Box place;
        /// For a letter, this is its rectangle in the atlas. For a shape, `low` is its axis, and `high` holds
        /// its corner radius and its line width.
        Box detail;
        Colour colour;
        float kind;
    };

    struct Path {
        Outline outline;
        Colour fill;
        Paths::Pen pen;
    };

    struct Batch {
        std::size_t first;
        Image image;
        Box clip;
        std::optional<Path> path = std::nullopt;  ///< It is drawn under the batch's sprites.
    };

    Glyphs glyphs;
    gl::Program program;
    Paths paths;
    gl::Instances instances{4, 4, 4, 1};
    std::vector<Sprite> sprites;
    std::vector<Batch> batches;

    explicit Parts(const std::filesystem::path& data)
        : glyphs(data / "assets" / "fonts"),
          program(data / "shaders", "canvas.vert", "canvas.frag"),
          paths(data) {}
};

Canvas::Canvas(const std::filesystem::path& data) : parts_(std::make_unique<Parts>(data)) {}
Canvas::~Canvas() = default;

void Canvas::begin(Vec2 window, float pixels_per_point) {
    window_ = window;
    scale_ = pixels_per_point;
    parts_->sprites.clear();
    parts_->batches.clear();
    parts_->glyphs.tidy();
    clip(std::nullopt);
}

void Canvas::end() {
    start_batch(nullptr);
    const gl::Program& program =
        parts_->program.use().set("window", window_).set("glyphs", parts_->glyphs.texture(), 0);
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t i = 0; i + 1 < parts_->batches.size(); ++i) {
        const Parts::Batch& batch = parts_->batches[i];
        const auto sprites =
            std::span(parts_->sprites).subspan(batch.first, parts_->batches[i + 1].first - batch.first);
        if ((sprites.empty() && !batch.path) || batch.clip.empty()) continue;
        const Pixels shown = glm::ceil(batch.clip.size());
        glScissor(static_cast<int>(batch.clip.low.x), static_cast<int>(window_.y - batch.clip.high.y),
                  shown.x, shown.y);
        if (batch.path) {
            parts_->paths.begin(glm::ortho(0.0f, size().x, size().y, 0.0f), 1 / scale_);
            parts_->paths.fill_with(batch.path->outline, batch.path->fill);
            parts_->paths.stroke(batch.path->outline, batch.path->pen);
        }
        program.use().set("image", batch.image ? batch.image->texture() : parts_->glyphs.texture(), 1);
        parts_->instances.draw(std::as_bytes(sprites));
    }
    glDisable(GL_SCISSOR_TEST);
}

void Canvas::start_batch(const Image& image) {
    parts_->batches.push_back({parts_->sprites.size(), image, clip_});
}

void Canvas::clip(const std::optional<Box>& box) {
    clip_ = box ? box->scaled(scale_) : Box{Vec2(0), window_};
    start_batch(nullptr);
}

void Canvas::box(const Box& box, float radius, Colour colour, Vec2 axis) {
    if (box.size().x <= 0 || box.size().y <= 0 || colour.a <= 0) return;
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    parts_->sprites.push_back({box.scaled(scale_), {axis, {radius * scale_, 0}}, colour, shape_sprite});
}

void Canvas::outline(const Box& box, float radius, float width, Colour colour) {
    const std::size_t before = parts_->sprites.size();
    this->box(box, radius, colour);
    if (parts_->sprites.size() > before) parts_->sprites.back().detail.high.y = width * scale_;
}

void Canvas::line(Vec2 from, Vec2 to, float radius, Colour colour) {
    const float length = glm::distance(from, to);
    const Vec2 half{length / 2 + radius, radius};
    box({(from + to) / 2.0f - half, (from + to) / 2.0f + half}, radius, colour,
        length > 0 ? (to - from) / length : Vec2(1, 0));
}

void Canvas::path(Outline outline, Colour fill, Colour line, float width) {
    start_batch(nullptr);
    parts_->batches.back().path = {std::move(outline), fill, {line, width}};
}

void Canvas::image(const Image& image, const Box& box, float radius, Colour tint) {
    start_batch(image);
    parts_->sprites.push_back({box.scaled(scale_), {{1, 0}, {radius * scale_, 0}}, tint, image_sprite});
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
        if (!is_accent(character))
            x += parts_->glyphs.advance(style.weight, pixels_high(style), character, next) +
                 style.tracking * scale_;
        character = next;
    }
    return x;
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    const Vec2 start =
        glm::round((at - Vec2(style.align == 0 ? 0 : style.align * width_of(text, style), 0)) * scale_);
    const int size = pixels_high(style);
    Box letter;
    lay_out(text, style, [&](char32_t character, float x) {
        const Glyphs::Glyph& glyph = parts_->glyphs.find(style.weight, size, character, x - std::floor(x));
        if (glyph.picture.empty()) return;
        const Vec2 pen{std::floor(x), 0};
        Box place{pen + glyph.place.low, pen + glyph.place.high};
        if (is_accent(character) && !letter.empty()) {
            place = placed_on(letter, place, static_cast<float>(size));
            letter.low.y = std::min(letter.low.y, place.low.y);
        } else {
            letter = place;
        }
        parts_->sprites.push_back(
            {{start + place.low, start + place.high}, glyph.picture, style.colour, letter_sprite});
    });
}

float Canvas::width_of(std::string_view text, const TextStyle& style) const {
    return lay_out(text, style, [](char32_t /*character*/, float /*x*/) {}) / scale_;
}

// Returns the longest prefix that fits the width. It always keeps at least one letter with its accents.
std::string Canvas::longest_start(std::string_view text, const TextStyle& style, float width) const {
    std::size_t kept = 0;
    std::string_view rest = text;
    lay_out(text, style, [&](char32_t character, float x) {
        if (!is_accent(character) && (kept == 0 || x <= width * scale_)) kept = text.size() - rest.size();
        take_character(rest);
    });
    return std::string(kept == 0 ? text : text.substr(0, kept));
}

std::string Canvas::fitted(std::string_view text, const TextStyle& style, float width) const {
    return width_of(text, style) <= width ? std::string(text)
                                          : longest_start(text, style, width - width_of("…", style)) + "…";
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
        const std::string_view line = text.substr(0, end);
        lines.push_back(width_of(line, style) <= width ? std::string(line)
                                                       : longest_start(line, style, width));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

}  // namespace slosh
