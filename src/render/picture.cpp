#include "slosh/render/picture.h"

#include "slosh/core/error.h"
#include "slosh/core/files.h"

#include <stb_image_write.h>

#include <algorithm>

namespace slosh {

std::string Picture::png() const {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &png, size.x, size.y, 3, rgb.data(), 3 * size.x) == 0)
        throw Error(Fault::unwritable, "there is not enough memory for a picture of {}x{}", size.x, size.y);
    return png;
}

void Picture::write_png(const std::filesystem::path& file) const {
    write_file(file, png());
}

Picture tiled(std::span<const Picture> pictures, int columns) {
    const int count = static_cast<int>(pictures.size());
    const Pixels tile = pictures.front().size;
    const Pixels size = tile * Pixels(std::min(columns, count), (count + columns - 1) / columns);
    Picture sheet{size, std::vector<std::uint8_t>(std::size_t{3} * size.x * size.y)};
    for (int i = 0; i < count; ++i) {
        const Pixels corner = tile * Pixels(i % columns, i / columns);
        for (std::size_t y = 0; y < static_cast<std::size_t>(tile.y); ++y)
            std::copy_n(&pictures[i].rgb[3 * y * tile.x], 3 * tile.x,
                        &sheet.rgb[3 * ((corner.y + y) * size.x + corner.x)]);
    }
    return sheet;
}

}  // namespace slosh
