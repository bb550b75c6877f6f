#include "surface/splat/blur.h"

#include <algorithm>
#include <vector>

// This is a separable box blur with running sums. The sums have 16 bits and may wrap around, because only
// their differences are used. The compiler vectorises the loops along a row.

namespace slosh::surface {
namespace {

std::uint8_t mean(int sum, std::uint16_t reciprocal) {
    return static_cast<std::uint8_t>((std::uint32_t{static_cast<std::uint16_t>(sum)} * reciprocal) >> 16U);
}

// `running` has room for the row and a margin at each end.
void blur_row(std::uint8_t* __restrict row, int width, int radius, std::uint16_t reciprocal,
              std::uint16_t* __restrict running) {
    std::uint16_t sum = 0;
    std::uint16_t* out = running;
    const auto add = [&](std::uint8_t value) { *out++ = sum = static_cast<std::uint16_t>(sum + value); };
    for (int x = 0; x <= radius; ++x) add(row[0]);
#pragma GCC unroll 8
    for (int x = 0; x < width; ++x) add(row[x]);
    for (int x = 0; x < radius; ++x) add(row[width - 1]);
    for (int x = 0; x < width; ++x) row[x] = mean(running[x + 2 * radius + 1] - running[x], reciprocal);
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

    std::vector<std::uint16_t> buffer(2 * (width + radius) + 1);
    std::uint16_t* __restrict const columns = buffer.data();
    const auto slide = [&](const std::uint8_t* __restrict entering, const std::uint8_t* __restrict leaving) {
        for (int x = 0; x < width; ++x)
            columns[x] = static_cast<std::uint16_t>(columns[x] + entering[x] - leaving[x]);
    };
    for (int x = 0; x < width; ++x) columns[x] = static_cast<std::uint16_t>(row(0)[x] * (2 * radius + 1));
    for (int y = 1; y <= radius; ++y) slide(row(y), row(0));
    for (int y = 0; y < height; ++y) {
        std::uint8_t* __restrict const out = scratch.data() + std::ptrdiff_t{y} * width;
        for (int x = 0; x < width; ++x) out[x] = mean(columns[x], reciprocal);
        blur_row(out, width, radius, reciprocal, buffer.data() + width);
        slide(row(y + radius + 1), row(y - radius));
    }
    image.swap(scratch);
}

}  // namespace slosh::surface
