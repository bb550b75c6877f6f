#include "glyphs.h"

#include "slosh/core/error.h"
#include "slosh/core/files.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int side = 2048;

// Small glyphs are rasterized at several subpixel offsets, so that they are evenly spaced.
int phases_for(int size) {
    return size < 32 ? 4 : 1;
}

}  // namespace

Glyphs::Glyphs(const std::filesystem::path& folder) : texture_(Pixels(side), gl::one_byte) {
    const std::array<const char*, 3> names{"Inter-Medium.otf", "Inter-SemiBold.otf", "NotoSans-Extras.ttf"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        Face& loaded = faces_.at(i);
        loaded.bytes = read_file(folder / names.at(i), 16U << 20U);
        if (loaded.bytes.size() < 1024 ||
            stbtt_InitFont(&loaded.info, reinterpret_cast<const unsigned char*>(loaded.bytes.data()), 0) ==
                0) {
            throw Error(Fault::unreadable, "{}: this is not a font", (folder / names.at(i)).string());
        }
    }
}

void Glyphs::tidy() {
    if (pen_.y < side / 2) return;
    drawn_.clear();
    pen_ = {0, 0};
    shelf_height_ = 0;
}

const stbtt_fontinfo& Glyphs::face(Weight weight, char32_t character) const {
    const stbtt_fontinfo& usual = faces_.at(static_cast<std::size_t>(weight)).info;
    const auto has = [&](const stbtt_fontinfo& font) {
        return stbtt_FindGlyphIndex(&font, static_cast<int>(character)) != 0;
    };
    return character < 0x7F || has(usual) || !has(faces_.back().info) ? usual : faces_.back().info;
}

const Glyphs::Glyph& Glyphs::find(Weight weight, int size, char32_t character, float shift) {
    const auto phases = static_cast<float>(phases_for(size));
    const auto phase = static_cast<int>(shift * phases);
    const auto [entry, fresh] =
        drawn_.try_emplace({weight, size, character, phase}, Glyph{{Vec2(0), Vec2(0)}, {}});
    if (!fresh) return entry->second;

    const stbtt_fontinfo& font = face(weight, character);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(size));
    Pixels extent{0};
    Pixels offset{0};
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> bitmap(
        stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, static_cast<float>(phase) / phases, 0,
                                         static_cast<int>(character), &extent.x, &extent.y, &offset.x,
                                         &offset.y),
        [](unsigned char* bytes) { stbtt_FreeBitmap(bytes, nullptr); });
    if (pen_.x + extent.x > side) pen_ = {0, pen_.y + std::exchange(shelf_height_, 0)};
    if (!bitmap || pen_.y + extent.y > side) return entry->second;

    texture_.update(pen_, extent, bitmap.get());
    entry->second = {{offset, offset + extent}, {pen_, pen_ + extent}};
    pen_.x += extent.x;
    shelf_height_ = std::max(shelf_height_, extent.y);
    return entry->second;
}

float Glyphs::advance(Weight weight, int size, char32_t character, char32_t next) const {
    const stbtt_fontinfo& font = face(weight, character);
    int width = 0;
    stbtt_GetCodepointHMetrics(&font, static_cast<int>(character), &width, nullptr);
    if (next != 0)
        width += stbtt_GetCodepointKernAdvance(&font, static_cast<int>(character), static_cast<int>(next));
    return static_cast<float>(width) * stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(size));
}

}  // namespace slosh
