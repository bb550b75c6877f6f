#pragma once

#include "gl.h"

#include <stb_truetype.h>

#include <array>
#include <cstdint>
#include <map>
#include <tuple>

namespace slosh {

enum class Weight : std::uint8_t { medium, bold };

/// Letters, drawn into one texture at the very size at which they are first asked for.
class Glyphs {
public:
    struct Glyph {
        Box place;    ///< In pixels from the pen, with y down.
        Box picture;  ///< In texels.
    };

    /// Letters are drawn at this many offsets within a pixel, so that they are evenly spaced.
    static constexpr int phases = 4;

    explicit Glyphs(const std::filesystem::path& folder);
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;

    /// For the start of a frame. Forgets all letters if the texture is getting full.
    void tidy();

    const Glyph& find(Weight weight, int size, char32_t character, int phase);
    float advance(Weight weight, int size, char32_t character, char32_t next) const;
    const gl::Texture& texture() const { return texture_; }

private:
    struct Face {
        std::string bytes;
        stbtt_fontinfo info{};
    };

    const stbtt_fontinfo& face(Weight weight) const {
        return faces_.at(static_cast<std::size_t>(weight)).info;
    }

    std::array<Face, 2> faces_;
    gl::Texture texture_;
    std::map<std::tuple<Weight, int, char32_t, int>, Glyph> drawn_;
    Pixels pen_{0};
    int shelf_height_ = 0;
};

}  // namespace slosh
