#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/gfx/gl.h"

#include <stb_truetype.h>

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <unordered_map>

namespace slosh::gfx {

/// A texture that caches glyphs. Each glyph is rasterized on first use, at the exact size requested.
class GlyphAtlas {
public:
    struct Glyph {
        Aabb bounds;      ///< In pixels from the pen position, with y down.
        Aabb atlas_rect;  ///< In texels.
    };

    explicit GlyphAtlas(const std::filesystem::path& folder);
    GlyphAtlas(const GlyphAtlas&) = delete;
    GlyphAtlas& operator=(const GlyphAtlas&) = delete;

    /// Call this at the start of a frame. It discards all glyphs if the texture is half full.
    void evict_if_full();

    /// Returns a glyph, and rasterizes it if needed. `subpixel_offset` is the pen's position within its
    /// pixel, from 0 to 1.
    const Glyph& find(FontWeight weight, int size, char32_t character, float subpixel_offset);
    float advance(FontWeight weight, int size, char32_t character, char32_t next) const;
    const Texture& texture() const { return texture_; }

private:
    struct Face {
        std::string bytes;
        stbtt_fontinfo info{};
    };

    const stbtt_fontinfo& face(FontWeight weight, char32_t character) const;

    std::array<Face, 3> faces_;  ///< One font for each weight, and a fallback for missing characters.
    Texture texture_;
    std::map<std::tuple<FontWeight, int, char32_t, int>, Glyph> cache_;
    /// For each weight and pair of characters, in ems. The fonts' kerning tables are slow to search.
    mutable std::unordered_map<std::uint64_t, float> advances_;
    Pixels cursor_{0};
    int shelf_height_ = 0;
};

}  // namespace slosh::gfx
