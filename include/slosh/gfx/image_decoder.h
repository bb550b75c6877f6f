#pragma once

#include "slosh/gfx/rgb_image.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slosh::gfx {

/// Pixels as a texture needs them: the bottom row is first, and colours are multiplied by their alpha.
struct RgbaImage {
    Pixels size{0};
    std::vector<std::uint8_t> rgba;
};

/// These return nothing if the bytes are damaged.
std::optional<RgbaImage> decode_png(std::string_view bytes);
std::optional<RgbaImage> rasterize_svg(std::string text, int longer_side);

}  // namespace slosh::gfx
