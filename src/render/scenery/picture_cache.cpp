#include "render/scenery/picture_cache.h"

#include "slosh/base/files.h"
#include "slosh/gfx/image_decoder.h"

#include <algorithm>
#include <bit>

namespace slosh::render {
namespace {

constexpr std::size_t max_art_bytes = 1U << 20U;
constexpr std::size_t max_idle_texels = 8'000'000;
constexpr float max_enlargement = 1.3f;
constexpr float text_pixels = 128;
constexpr float max_text_width = 2048;

bool is_tile(const Picture& picture) {
    return picture.kind == Picture::Kind::art &&
           (picture.name.starts_with("materials/") || picture.name.starts_with("places/"));
}

// Sizes double, so that a zoom rasterizes a picture only a few times.
int side_for(const Picture& picture, float pixels) {
    if (picture.kind == Picture::Kind::text || picture.is_png()) return 0;
    const float max_side = picture.name.ends_with("-land") && is_tile(picture) ? 2048 : 1024;
    return static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp(pixels / max_enlargement, 128.0f, max_side))));
}

std::optional<gfx::RgbaImage> pixels_of(const Picture& picture, const std::filesystem::path& data_dir,
                                        int side) {
    return picture.is_png() ? gfx::decode_png(*picture.bytes)
                            : gfx::rasterize_svg(bytes_of(picture, data_dir), side);
}

}  // namespace

std::optional<float> aspect_of(const Picture& picture, const std::filesystem::path& data_dir) {
    const std::optional<gfx::RgbaImage> image = pixels_of(picture, data_dir, 256);
    if (!image) return std::nullopt;
    return static_cast<float>(image->size.x) / static_cast<float>(image->size.y);
}

std::string bytes_of(const Picture& picture, const std::filesystem::path& data_dir) {
    return picture.bytes ? *picture.bytes
                         : read_file(data_dir / "assets" / "art" / (picture.name + ".svg"), max_art_bytes);
}

PictureCache::PictureCache(std::filesystem::path data_dir, gfx::Canvas& canvas)
    : data_dir_(std::move(data_dir)), canvas_(canvas) {}

const gfx::GpuImage& PictureCache::get(const Picture& picture, float pixels) {
    const int side = side_for(picture, pixels);
    Entry& entry = entries_[{picture.kind, picture.name, side}];
    // The editor reads a file again for each edit, and two levels may give one name to different files.
    if (!entry.image || (entry.bytes != picture.bytes && *entry.bytes != *picture.bytes))
        entry.image = load(picture, side);
    entry.bytes = picture.bytes;
    entry.last_frame = frame_;
    return entry.image;
}

const gfx::GpuImage& PictureCache::get_by_height(const Picture& picture, float pixels) {
    const Vec2 smallest = get(picture, 0)->size();
    return get(picture, pixels * std::max(smallest.x / smallest.y, 1.0f));
}

gfx::GpuImage PictureCache::load(const Picture& picture, int side) const {
    const gfx::RgbaImage image =
        pixels_of(picture, data_dir_, side).value_or(gfx::RgbaImage{{1, 1}, {0, 0, 0, 0}});
    auto texture = std::make_shared<gfx::Texture>(
        image.size, is_tile(picture) ? gfx::repeating_rgba8 : gfx::rgba8, image.rgba.data());
    texture->make_mipmaps();
    return texture;
}

void PictureCache::prepare_text(const std::string& text) {
    Entry& entry = entries_[{Picture::Kind::text, text, 0}];
    entry.last_frame = frame_;
    if (entry.image) return;
    gfx::TextStyle style{Picture::text_size * text_pixels, gfx::Colour(1), gfx::FontWeight::bold, 0.5f};
    canvas_.begin(Vec2(1), 1);
    const Vec2 full_size{canvas_.text_width(text, style) + text_pixels / 2, text_pixels};
    const float scale = std::min(max_text_width / full_size.x, 1.0f);
    const auto target = std::make_shared<gfx::RenderTarget>(glm::ceil(full_size * scale), gfx::rgba8);
    const Vec2 size = target->framebuffer().size;
    style.size = std::floor(style.size * scale);
    target->framebuffer().bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    canvas_.begin(size, 1);
    canvas_.text(text, size * Vec2(0.5f, 0.75f), style);
    canvas_.end();
    target->texture().make_mipmaps();
    entry.image = {target, &target->texture()};
}

void PictureCache::trim() {
    ++frame_;
    std::size_t texels = 0;
    for (const auto& [key, entry] : entries_) {
        if (entry.image && entry.last_frame + 1 < frame_)
            texels += static_cast<std::size_t>(entry.image->size().x) * entry.image->size().y;
    }
    if (texels > max_idle_texels)
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.last_frame + 1 < frame_; });
}

}  // namespace slosh::render
