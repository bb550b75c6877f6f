#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace slosh {

using Pixels = glm::ivec2;

/// Rows of red, green and blue bytes, from the top.
struct Picture {
    Pixels size{0};
    std::vector<std::uint8_t> rgb;

    std::string png() const;
    void write_png(const std::filesystem::path& file) const;
};

/// Pictures of one size, in rows from the top left.
Picture tiled(std::span<const Picture> pictures, int columns);

}  // namespace slosh
