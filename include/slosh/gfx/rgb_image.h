#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace slosh::gfx {

using Pixels = glm::ivec2;

/// An image in memory, with 8 bits for each of red, green and blue. The top row comes first.
struct RgbImage {
    Pixels size{0};
    std::vector<std::uint8_t> rgb;

    std::string encode_png() const;
    void write_png(const std::filesystem::path& file) const;
};

/// Arranges images of equal size in a grid, row by row from the top left.
RgbImage tile_images(std::span<const RgbImage> images, int columns);

}  // namespace slosh::gfx
