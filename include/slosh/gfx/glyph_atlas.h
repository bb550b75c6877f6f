#pragma once

#include "slosh/gfx/gl.h"
#include "slosh/gfx/text_shaper.h"

#include <map>
#include <tuple>

namespace slosh::gfx {

/// A texture that caches glyphs. Each glyph is rasterized on first use, at the exact size requested.
class GlyphAtlas {
public:
    struct Glyph {
        Aabb bounds;      ///< In pixels from the pen position, with y down.
        Aabb atlas_rect;  ///< In texels.
    };

    GlyphAtlas();

    /// Call this at the start of a frame. It discards all glyphs if the texture is half full.
    void evict_if_full();

    /// `subpixel_offset` is the pen's position within its pixel, from 0 to 1.
    const Glyph& find(const Face& face, std::uint32_t id, int size, float subpixel_offset);

    /// Returns a whole word that the browser draws.
    const Glyph& find(BrowserText& browser, const std::string& word, FontWeight weight, int size);

    const Texture& texture() const { return texture_; }

private:
    Glyph store(const std::uint8_t* coverage, Pixels extent, Pixels offset);

    Texture texture_;
    std::map<std::tuple<const Face*, std::uint32_t, int, int>, Glyph> glyphs_;
    std::map<std::pair<int, FontWeight>, std::map<std::string, Glyph>> words_;
    Pixels cursor_{0};
    int shelf_height_ = 0;
};

}  // namespace slosh::gfx
