#include "surface/splat/blur.h"

#include <algorithm>
#include <cstring>
#include <vector>

// This is a separable box blur with running sums. The sums have 16 bits and may wrap around, because only
// their differences are used. The compiler vectorises the loops along a row.

namespace slosh::surface {
namespace {

std::uint8_t mean(int sum, std::uint16_t reciprocal) {
    return static_cast<std::uint8_t>((std::uint32_t{static_cast<std::uint16_t>(sum)} * reciprocal) >> 16U);
}

using Sums8 = std::uint16_t __attribute__((vector_size(16)));

// Replaces each value by the sum of all up to it. `count` must be a multiple of 8.
void accumulate(std::uint16_t* values, int count) {
    const Sums8 zero{};
    Sums8 total{};
    for (int i = 0; i < count; i += 8) {
        Sums8 sums;
        std::memcpy(&sums, values + i, sizeof(sums));
        sums += __builtin_shufflevector(zero, sums, 7, 8, 9, 10, 11, 12, 13, 14);
        sums += __builtin_shufflevector(zero, sums, 6, 7, 8, 9, 10, 11, 12, 13);
        sums += __builtin_shufflevector(zero, sums, 4, 5, 6, 7, 8, 9, 10, 11);
        sums += total;
        total = zero + sums[7];
        std::memcpy(values + i, &sums, sizeof(sums));
    }
}

// `running` holds the row after a margin of `radius + 1`, and has room for another margin.
void blur_row(std::uint16_t* __restrict running, int width, int radius, std::uint16_t reciprocal,
              std::uint8_t* __restrict out) {
    std::fill_n(running, radius + 1, running[radius + 1]);
    std::fill_n(running + radius + 1 + width, radius, running[radius + width]);
    accumulate(running, (width + 2 * radius + 8) / 8 * 8);
    for (int x = 0; x < width; ++x) out[x] = mean(running[x + 2 * radius + 1] - running[x], reciprocal);
}

}  // namespace

void box_blur(std::vector<std::uint8_t>& image, int width, int radius, std::vector<std::uint8_t>& scratch) {
    radius = std::clamp(radius, 1, 100);
    const auto reciprocal = static_cast<std::uint16_t>(0x10000 / (2 * radius + 1) + 1);
    const int height = static_cast<int>(image.size()) / width;
    const auto row = [&](int y) {
        return image.data() + std::ptrdiff_t{std::clamp(y, 0, height - 1)} * width;
    };
    scratch.resize(image.size());

    std::vector<std::uint16_t> buffer(2 * (width + radius) + 8);
    std::uint16_t* __restrict const columns = buffer.data();
    const auto slide = [&](const std::uint8_t* __restrict entering, const std::uint8_t* __restrict leaving) {
        for (int x = 0; x < width; ++x)
            columns[x] = static_cast<std::uint16_t>(columns[x] + entering[x] - leaving[x]);
    };
    for (int x = 0; x < width; ++x) columns[x] = static_cast<std::uint16_t>(row(0)[x] * (2 * radius + 1));
    for (int y = 1; y <= radius; ++y) slide(row(y), row(0));
    for (int y = 0; y < height; ++y) {
        std::uint16_t* __restrict const running = buffer.data() + width;
        for (int x = 0; x < width; ++x) running[radius + 1 + x] = mean(columns[x], reciprocal);
        blur_row(running, width, radius, reciprocal, scratch.data() + std::ptrdiff_t{y} * width);
        slide(row(y + radius + 1), row(y - radius));
    }
    image.swap(scratch);
}

}  // namespace slosh::surface
