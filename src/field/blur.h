#pragma once

#include <cstdint>
#include <span>

namespace slosh {

/// Replaces each value with the mean of the square around it. What lies outside counts as the nearest edge.
/// `spare` is as large as the picture.
void box_blur(std::span<std::uint8_t> picture, int width, int radius, std::span<std::uint8_t> spare);

}  // namespace slosh
