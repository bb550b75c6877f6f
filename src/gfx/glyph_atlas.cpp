#include "slosh/gfx/glyph_atlas.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"

#include <algorithm>

namespace slosh::gfx {
namespace {

constexpr int glyph_atlas_size = 2048;

// Small glyphs are rasterized at several subpixel offsets, so that they are evenly spaced.
int subpixel_phases(int size) {
    return size < 32 ? 4 : 1;
}

}  // namespace

GlyphAtlas::GlyphAtlas(const std::filesystem::path& folder) : texture_(Pixels(glyph_atlas_size), r8) {
    const std::array<const char*, 3> names{"Inter-Medium.otf", "Inter-SemiBold.otf", "NotoSans-Extras.ttf"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        Face& loaded = faces_.at(i);
        loaded.bytes = read_file(folder / names.at(i), 16U << 20U);
        if (loaded.bytes.size() < 1024 ||
            stbtt_InitFont(&loaded.info, reinterpret_cast<const unsigned char*>(loaded.bytes.data()), 0) ==
                0) {
            throw Error(ErrorCode::unreadable, "{}: this is not a font", (folder / names.at(i)).string());
        }
    }
}

void GlyphAtlas::evict_if_full() {
    if (cursor_.y < glyph_atlas_size / 2) return;
    cache_.clear();
    cursor_ = {0, 0};
    shelf_height_ = 0;
}

const stbtt_fontinfo& GlyphAtlas::face(FontWeight weight, char32_t character) const {
    const stbtt_fontinfo& primary = faces_.at(static_cast<std::size_t>(weight)).info;
    const auto has = [&](const stbtt_fontinfo& font) {
        return stbtt_FindGlyphIndex(&font, static_cast<int>(character)) != 0;
    };
    return character < 0x7F || has(primary) || !has(faces_.back().info) ? primary : faces_.back().info;
}

const GlyphAtlas::Glyph& GlyphAtlas::find(FontWeight weight, int size, char32_t character,
                                          float subpixel_offset) {
    const auto phases = static_cast<float>(subpixel_phases(size));
    const auto phase = static_cast<int>(subpixel_offset * phases);
    const auto [entry, inserted] =
        cache_.try_emplace({weight, size, character, phase}, Glyph{{Vec2(0), Vec2(0)}, {}});
    if (!inserted) return entry->second;

    const stbtt_fontinfo& font = face(weight, character);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(size));
    Pixels extent{0};
    Pixels offset{0};
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> bitmap(
        stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, static_cast<float>(phase) / phases, 0,
                                         static_cast<int>(character), &extent.x, &extent.y, &offset.x,
                                         &offset.y),
        [](unsigned char* bytes) { stbtt_FreeBitmap(bytes, nullptr); });
    if (cursor_.x + extent.x > glyph_atlas_size) cursor_ = {0, cursor_.y + std::exchange(shelf_height_, 0)};
    if (!bitmap || cursor_.y + extent.y > glyph_atlas_size) return entry->second;

    texture_.update(cursor_, extent, bitmap.get());
    entry->second = {{offset, offset + extent}, {cursor_, cursor_ + extent}};
    cursor_.x += extent.x;
    shelf_height_ = std::max(shelf_height_, extent.y);
    return entry->second;
}

float GlyphAtlas::advance(FontWeight weight, int size, char32_t character, char32_t next) const {
    const auto [entry, inserted] = advances_.try_emplace(static_cast<std::uint64_t>(weight) << 48U |
                                                         std::uint64_t{character} << 24U | next);
    if (inserted) {
        const stbtt_fontinfo& font = face(weight, character);
        int width = 0;
        stbtt_GetCodepointHMetrics(&font, static_cast<int>(character), &width, nullptr);
        if (next != 0)
            width +=
                stbtt_GetCodepointKernAdvance(&font, static_cast<int>(character), static_cast<int>(next));
        entry->second = static_cast<float>(width) * stbtt_ScaleForMappingEmToPixels(&font, 1);
    }
    return entry->second * static_cast<float>(size);
}

}  // namespace slosh::gfx
