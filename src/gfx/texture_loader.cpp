#include "slosh/gfx/texture_loader.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"

#include <stb_image.h>

namespace slosh::gfx {

Texture load_texture(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, 16U << 20U);
    Pixels size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    if (!texels)
        throw Error(ErrorCode::unreadable, "{}: this is not a picture: {}", file.string(),
                    stbi_failure_reason());
    return {size, rgba8, texels.get()};
}

}  // namespace slosh::gfx
