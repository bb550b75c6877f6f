#include "slosh/gfx/rgb_image.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"

#include <stb_image_write.h>

#include <algorithm>

namespace slosh::gfx {

std::string RgbImage::encode_png() const {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &png, size.x, size.y, 3, rgb.data(), 3 * size.x) == 0)
        throw Error(ErrorCode::unwritable, "there is not enough memory for a picture of {}x{}", size.x,
                    size.y);
    return png;
}

void RgbImage::write_png(const std::filesystem::path& file) const {
    write_file(file, encode_png());
}

RgbImage tile_images(std::span<const RgbImage> images, int columns) {
    const int count = static_cast<int>(images.size());
    const Pixels tile = images.front().size;
    const Pixels size = tile * Pixels(std::min(columns, count), (count + columns - 1) / columns);
    RgbImage sheet{size, std::vector<std::uint8_t>(std::size_t{3} * size.x * size.y)};
    for (int i = 0; i < count; ++i) {
        const Pixels corner = tile * Pixels(i % columns, i / columns);
        for (std::size_t y = 0; y < static_cast<std::size_t>(tile.y); ++y)
            std::copy_n(&images[i].rgb[3 * y * tile.x], 3 * tile.x,
                        &sheet.rgb[3 * ((corner.y + y) * size.x + corner.x)]);
    }
    return sheet;
}

}  // namespace slosh::gfx
