#include "blur.h"

#include <algorithm>
#include <vector>

namespace slosh {
namespace {

// Running sums down the columns: whole rows at a time, which the compiler vectorises.
void blur_columns(const std::uint8_t* __restrict from, std::uint8_t* __restrict to, int width, int height,
                  int radius) {
    const auto row = [&](int y) { return from + std::ptrdiff_t{std::clamp(y, 0, height - 1)} * width; };
    const auto reciprocal = static_cast<std::uint16_t>(0x10000 / (2 * radius + 1) + 1);
    std::vector<std::uint16_t> totals(width);
    std::uint16_t* __restrict const sums = totals.data();
    for (int y = -radius; y <= radius; ++y) {
        for (int x = 0; x < width; ++x) sums[x] = static_cast<std::uint16_t>(sums[x] + row(y)[x]);
    }
    for (int y = 0; y < height; ++y, to += width) {
        const std::uint8_t* const entering = row(y + radius + 1);
        const std::uint8_t* const leaving = row(y - radius);
        for (int x = 0; x < width; ++x) {
            to[x] = static_cast<std::uint8_t>((std::uint32_t{sums[x]} * reciprocal) >> 16U);
            sums[x] = static_cast<std::uint16_t>(sums[x] + entering[x] - leaving[x]);
        }
    }
}

void blur_row(const std::uint8_t* __restrict from, std::uint8_t* __restrict to, int width, int radius) {
    const int reciprocal = 0x10000 / (2 * radius + 1) + 1;
    int sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += from[std::clamp(x, 0, width - 1)];
    for (int x = 0; x < width; ++x) {
        to[x] = static_cast<std::uint8_t>((sum * reciprocal) >> 16);
        sum += from[std::min(x + radius + 1, width - 1)] - from[std::max(x - radius, 0)];
    }
}

}  // namespace

void box_blur(std::span<std::uint8_t> picture, int width, int radius, std::span<std::uint8_t> spare) {
    radius = std::clamp(radius, 1, 100);  // the sums have 16 bits
    const int height = static_cast<int>(picture.size()) / width;
    blur_columns(picture.data(), spare.data(), width, height, radius);
    for (std::size_t start = 0; start < picture.size(); start += width)
        blur_row(&spare[start], &picture[start], width, radius);
}

}  // namespace slosh
