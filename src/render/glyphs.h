#pragma once

#include "gl.h"
#include "slosh/render/canvas.h"

#include <stb_truetype.h>

#include <array>
#include <cstdint>
#include <map>
#include <tuple>

namespace slosh {

/// A texture that caches glyphs. Each glyph is rasterized on first use, at the exact size requested.
class Glyphs {
public:
    struct Glyph {
        Box place;    ///< In pixels from the pen position, with y down.
        Box picture;  ///< In texels.
    };

    explicit Glyphs(const std::filesystem::path& folder);
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;

    /// Call this at the start of a frame. It discards all glyphs if the texture is half full.
    void tidy();

    /// Returns a glyph, and rasterizes it if needed. `subpixel_offset` is the pen's position within its
    /// pixel, from 0 to 1.
    const Glyph& find(Weight weight, int size, char32_t character, float shift);
    float advance(Weight weight, int size, char32_t character, char32_t next) const;
    const gl::Texture& texture() const { return texture_; }

private:
    struct Face {
        std::string bytes;
        stbtt_fontinfo info{};
    };

    const stbtt_fontinfo& face(Weight weight, char32_t character) const;

    std::array<Face, 3> faces_;  ///< One font for each weight, and a fallback for missing characters.
    gl::Texture texture_;
    std::map<std::tuple<Weight, int, char32_t, int>, Glyph> drawn_;
    Pixels pen_{0};
    int shelf_height_ = 0;
};

}  // namespace slosh
