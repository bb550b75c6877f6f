#pragma once

#include "slosh/gfx/fonts.h"

#include <glm/vec2.hpp>

namespace slosh::gfx {

/// Draws words that none of the game's fonts has. A browser shows none of its fonts' files, but can draw with
/// them.
class BrowserText {
public:
    virtual ~BrowserText() = default;

    /// Returns the width in ems.
    virtual float measure_word(const std::string& word, FontWeight weight) = 0;

    /// Returns one byte of coverage for each pixel of an image, in which the word starts at `pen`.
    virtual std::vector<std::uint8_t> draw_word(const std::string& word, FontWeight weight, int font_pixels,
                                                glm::ivec2 image_size, glm::ivec2 pen) = 0;
};

}  // namespace slosh::gfx
