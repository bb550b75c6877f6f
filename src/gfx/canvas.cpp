#include "slosh/gfx/canvas.h"

#include "slosh/base/text.h"
#include "slosh/gfx/glyph_atlas.h"
#include "slosh/gfx/path_renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::gfx {
namespace {

// These values must match canvas.frag.
constexpr float shape_sprite = 0;
constexpr float letter_sprite = 1;
constexpr float image_sprite = 2;

// Returns whether the character is a combining accent, which is drawn on the letter before it.
bool is_combining_mark(char32_t character) {
    return (character >= 0x300 && character < 0x370) || (character >= 0x483 && character < 0x488);
}

// Returns where to draw an accent, given the bounds of its letter and of any earlier accents.
Aabb place_accent(const Aabb& letter, const Aabb& accent, float font_pixels) {
    const float gap = std::ceil(0.06f * font_pixels);
    const bool above = accent.centre().y < -0.5f * font_pixels;
    const Vec2 shift = glm::round(Vec2(letter.centre().x - accent.centre().x,
                                       above ? std::min(0.0f, letter.low.y - gap - accent.high.y) : 0));
    return {accent.low + shift, accent.high + shift};
}

}  // namespace

struct Canvas::Impl {
    // A sprite is one instance of the quad. Its lengths are in pixels.
    struct Sprite {
        Aabb rect;
        /// For a letter, this is its rectangle in the atlas. For a shape, `low` is its axis, and `high` holds
        /// its corner radius and its line width.
        Aabb params;
        Colour colour;
        float kind;
    };

    struct Path {
        geometry::Outline outline;
        Colour fill;
        PathRenderer::LineStyle line_style;
    };

    struct Batch {
        std::size_t first;
        GpuImage image;
        Aabb clip;
        std::optional<Path> path = std::nullopt;  ///< It is drawn under the batch's sprites.
    };

    GlyphAtlas glyphs;
    Program program;
    PathRenderer paths;
    InstancedQuads instances{4, 4, 4, 1};
    std::vector<Sprite> sprites;
    std::vector<Batch> batches;

    explicit Impl(const std::filesystem::path& data_dir)
        : glyphs(data_dir / "assets" / "fonts"),
          program(data_dir / "shaders", "gfx/canvas.vert", "gfx/canvas.frag"),
          paths(data_dir) {}
};

Canvas::Canvas(const std::filesystem::path& data_dir) : impl_(std::make_unique<Impl>(data_dir)) {}
Canvas::~Canvas() = default;

void Canvas::begin(Vec2 window, float pixels_per_point) {
    window_ = window;
    pixels_per_point_ = pixels_per_point;
    impl_->sprites.clear();
    impl_->batches.clear();
    impl_->glyphs.evict_if_full();
    clip(std::nullopt);
}

void Canvas::end() {
    start_batch(nullptr);
    const Program& program =
        impl_->program.use().set("window", window_).set("glyphs", impl_->glyphs.texture(), 0);
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t i = 0; i + 1 < impl_->batches.size(); ++i) {
        const Impl::Batch& batch = impl_->batches[i];
        const auto sprites =
            std::span(impl_->sprites).subspan(batch.first, impl_->batches[i + 1].first - batch.first);
        if ((sprites.empty() && !batch.path) || batch.clip.empty()) continue;
        const Pixels scissor_size = glm::ceil(batch.clip.size());
        glScissor(static_cast<int>(batch.clip.low.x), static_cast<int>(window_.y - batch.clip.high.y),
                  scissor_size.x, scissor_size.y);
        if (batch.path) {
            impl_->paths.begin(glm::ortho(0.0f, size().x, size().y, 0.0f), 1 / pixels_per_point_);
            impl_->paths.fill_solid(batch.path->outline, batch.path->fill);
            impl_->paths.stroke(batch.path->outline, batch.path->line_style);
        }
        program.use().set("image", batch.image ? *batch.image : impl_->glyphs.texture(), 1);
        impl_->instances.draw(std::as_bytes(sprites));
    }
    glDisable(GL_SCISSOR_TEST);
}

std::size_t Canvas::content_hash() const {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(impl_->sprites));
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void Canvas::start_batch(const GpuImage& image) {
    impl_->batches.push_back({impl_->sprites.size(), image, clip_});
}

void Canvas::clip(const std::optional<Aabb>& box) {
    clip_ = box ? box->scaled(pixels_per_point_) : Aabb{Vec2(0), window_};
    start_batch(nullptr);
}

void Canvas::box(const Aabb& box, float radius, Colour colour, Vec2 axis) {
    if (box.size().x <= 0 || box.size().y <= 0 || colour.a <= 0) return;
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    impl_->sprites.push_back(
        {box.scaled(pixels_per_point_), {axis, {radius * pixels_per_point_, 0}}, colour, shape_sprite});
}

void Canvas::outline(const Aabb& box, float radius, float width, Colour colour) {
    const std::size_t before = impl_->sprites.size();
    this->box(box, radius, colour);
    if (impl_->sprites.size() > before) impl_->sprites.back().params.high.y = width * pixels_per_point_;
}

void Canvas::line(Vec2 from, Vec2 to, float radius, Colour colour) {
    const float length = glm::distance(from, to);
    const Vec2 half{length / 2 + radius, radius};
    box({(from + to) / 2.0f - half, (from + to) / 2.0f + half}, radius, colour,
        length > 0 ? (to - from) / length : Vec2(1, 0));
}

void Canvas::path(geometry::Outline outline, Colour fill, Colour line, float width) {
    start_batch(nullptr);
    impl_->batches.back().path = {std::move(outline), fill, {line, width}};
}

void Canvas::image(const GpuImage& image, const Aabb& box, float radius, Colour tint) {
    start_batch(image);
    impl_->sprites.push_back(
        {box.scaled(pixels_per_point_), {{1, 0}, {radius * pixels_per_point_, 0}}, tint, image_sprite});
}

int Canvas::font_pixels(const TextStyle& style) const {
    return std::max(1, static_cast<int>(std::lround(style.size * pixels_per_point_)));
}

template <class Visit>
float Canvas::lay_out(std::string_view text, const TextStyle& style, const Visit& visit) const {
    const auto next_character = [&] {
        return text.empty() ? U'\0' : std::max(U' ', consume_character(text).value_or(replacement_character));
    };
    float x = 0;
    for (char32_t character = next_character(); character != 0;) {
        const char32_t next = next_character();
        visit(character, x);
        if (!is_combining_mark(character))
            x += impl_->glyphs.advance(style.weight, font_pixels(style), character, next) +
                 style.tracking * pixels_per_point_;
        character = next;
    }
    return x;
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    const Vec2 start = glm::round(
        (at - Vec2(style.align == 0 ? 0 : style.align * text_width(text, style), 0)) * pixels_per_point_);
    const int size = font_pixels(style);
    Aabb letter;
    lay_out(text, style, [&](char32_t character, float x) {
        const GlyphAtlas::Glyph& glyph = impl_->glyphs.find(style.weight, size, character, x - std::floor(x));
        if (glyph.atlas_rect.empty()) return;
        const Vec2 pen{std::floor(x), 0};
        Aabb rect{pen + glyph.bounds.low, pen + glyph.bounds.high};
        if (is_combining_mark(character) && !letter.empty()) {
            rect = place_accent(letter, rect, static_cast<float>(size));
            letter.low.y = std::min(letter.low.y, rect.low.y);
        } else {
            letter = rect;
        }
        impl_->sprites.push_back(
            {{start + rect.low, start + rect.high}, glyph.atlas_rect, style.colour, letter_sprite});
    });
}

float Canvas::text_width(std::string_view text, const TextStyle& style) const {
    return lay_out(text, style, [](char32_t /*character*/, float /*x*/) {}) / pixels_per_point_;
}

// Returns the longest prefix that fits the width. It always keeps at least one letter with its accents.
std::string Canvas::longest_prefix(std::string_view text, const TextStyle& style, float width) const {
    std::size_t kept = 0;
    std::string_view rest = text;
    lay_out(text, style, [&](char32_t character, float x) {
        if (!is_combining_mark(character) && (kept == 0 || x <= width * pixels_per_point_))
            kept = text.size() - rest.size();
        consume_character(rest);
    });
    return std::string(kept == 0 ? text : text.substr(0, kept));
}

std::string Canvas::elide(std::string_view text, const TextStyle& style, float width) const {
    return text_width(text, style) <= width
               ? std::string(text)
               : longest_prefix(text, style, width - text_width("…", style)) + "…";
}

std::vector<std::string> Canvas::wrap(std::string_view text, const TextStyle& style, float width) const {
    std::vector<std::string> lines;
    while (!(text = trimmed(text)).empty()) {
        std::size_t end = std::min(text.find(' '), text.size());
        while (end < text.size()) {
            const std::size_t longer = std::min(text.find(' ', end + 1), text.size());
            if (text_width(text.substr(0, longer), style) > width) break;
            end = longer;
        }
        const std::string_view line = text.substr(0, end);
        lines.push_back(text_width(line, style) <= width ? std::string(line)
                                                         : longest_prefix(line, style, width));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

}  // namespace slosh::gfx
