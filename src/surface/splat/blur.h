#pragma once

#include <cstdint>
#include <vector>

namespace slosh::surface {

/// Replaces each value with the mean of the square around it. Values outside the image are clamped to its
/// edge.
void box_blur(std::vector<std::uint8_t>& image, int width, int radius, std::vector<std::uint8_t>& scratch);

}  // namespace slosh::surface
