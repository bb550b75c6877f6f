#include "slosh/gfx/glyph_atlas.h"

#include <stb_truetype.h>

#include <algorithm>
#include <utility>

namespace slosh::gfx {
namespace {

constexpr int glyph_atlas_size = 2048;

// Small glyphs are rasterized at several subpixel offsets, so that they are evenly spaced.
int subpixel_phases(int size) {
    return size < 32 ? 4 : 1;
}

}  // namespace

GlyphAtlas::GlyphAtlas() : texture_(Pixels(glyph_atlas_size), r8) {}

void GlyphAtlas::evict_if_full() {
    if (cursor_.y < glyph_atlas_size / 2) return;
    glyphs_.clear();
    words_.clear();
    cursor_ = {0, 0};
    shelf_height_ = 0;
}

GlyphAtlas::Glyph GlyphAtlas::store(const std::uint8_t* coverage, Pixels extent, Pixels offset) {
    if (cursor_.x + extent.x > glyph_atlas_size) cursor_ = {0, cursor_.y + std::exchange(shelf_height_, 0)};
    if (coverage == nullptr || extent.x > glyph_atlas_size || cursor_.y + extent.y > glyph_atlas_size)
        return {};
    texture_.update(cursor_, extent, coverage);
    const Glyph glyph{{offset, offset + extent}, {cursor_, cursor_ + extent}};
    cursor_.x += extent.x;
    shelf_height_ = std::max(shelf_height_, extent.y);
    return glyph;
}

const GlyphAtlas::Glyph& GlyphAtlas::find(const Face& face, std::uint32_t id, int size,
                                          float subpixel_offset) {
    const auto phases = static_cast<float>(subpixel_phases(size));
    const auto phase = static_cast<int>(subpixel_offset * phases);
    const auto [entry, is_new] = glyphs_.try_emplace({&face, id, size, phase});
    if (!is_new) return entry->second;

    const float scale = static_cast<float>(size) / face.units_per_em();
    Pixels extent{0};
    Pixels offset{0};
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> bitmap(
        stbtt_GetGlyphBitmapSubpixel(&face.for_drawing(), scale, scale, static_cast<float>(phase) / phases, 0,
                                     static_cast<int>(id), &extent.x, &extent.y, &offset.x, &offset.y),
        [](unsigned char* bytes) { stbtt_FreeBitmap(bytes, nullptr); });
    return entry->second = store(bitmap.get(), extent, offset);
}

const GlyphAtlas::Glyph& GlyphAtlas::find(BrowserText& browser, const std::string& word, FontWeight weight,
                                          int size) {
    const auto [entry, is_new] = words_[{size, weight}].try_emplace(word);
    if (!is_new) return entry->second;

    // Some scripts reach well above the line, below it, and past its ends.
    const Pixels pen = glm::ceil(Vec2(0.25f, 1.3f) * static_cast<float>(size));
    const Pixels extent =
        glm::min(glm::ceil(Vec2(browser.measure_word(word, weight) + 0.6f, 2) * static_cast<float>(size)),
                 static_cast<float>(glyph_atlas_size));
    return entry->second = store(browser.draw_word(word, weight, size, extent, pen).data(), extent, -pen);
}

}  // namespace slosh::gfx
