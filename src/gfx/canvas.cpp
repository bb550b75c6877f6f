#include "slosh/gfx/canvas.h"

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

    TextShaper shaper;
    GlyphAtlas glyphs;
    Program program;
    PathRenderer paths;
    InstancedQuads instances{4, 4, 4, 1};
    std::vector<Sprite> sprites;
    std::vector<Batch> batches;

    explicit Impl(const std::filesystem::path& data_dir)
        : shaper(data_dir),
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

TextShaper& Canvas::shaper() const {
    return impl_->shaper;
}

void Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    const float width = text_width(text, style);
    at.x -= style.align * width;
    if (text_observer_ && !text.empty() && style.colour.a > 0) {
        Aabb box = Aabb{at - Vec2(0, 0.72f * style.size), at + Vec2(width, 0)};
        box.low.y = std::max(box.low.y, clip_.low.y / pixels_per_point_);
        box.high.y = std::min(box.high.y, clip_.high.y / pixels_per_point_);
        if (!box.empty()) text_observer_(text, box);
    }
    const Vec2 start = glm::round(at * pixels_per_point_);
    const int size = font_pixels(style);
    for (const ShapedText::Glyph& shaped : shaper().shape(text, style.weight).glyphs) {
        const float x = shaped.position.x * static_cast<float>(size) +
                        style.tracking * pixels_per_point_ * static_cast<float>(shaped.gaps);
        const GlyphAtlas::Glyph& glyph =
            shaped.face != nullptr ? impl_->glyphs.find(*shaped.face, shaped.id, size, x - std::floor(x))
                                   : impl_->glyphs.find(*shaper().browser(), shaped.word, style.weight, size);
        if (glyph.atlas_rect.empty()) continue;
        const Vec2 pen =
            start + Vec2(std::floor(x), std::round(shaped.position.y * static_cast<float>(size)));
        impl_->sprites.push_back({{pen + glyph.bounds.low, pen + glyph.bounds.high},
                                  glyph.atlas_rect,
                                  style.colour,
                                  letter_sprite});
    }
}

}  // namespace slosh::gfx
