#pragma once

#include <cstdint>
#include <vector>

namespace slosh {

/// Replaces each value with the mean of the square around it. Values outside the image are clamped to its
/// edge.
void box_blur(std::vector<std::uint8_t>& picture, int width, int radius, std::vector<std::uint8_t>& spare);

}  // namespace slosh
