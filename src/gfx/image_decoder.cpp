#include "slosh/gfx/image_decoder.h"

#include "gfx/svg_cleaner.h"

#include <SDL_image.h>
#include <stb_image.h>

#include <memory>

namespace slosh::gfx {
namespace {

RgbaImage for_texture(const std::uint8_t* top_row, Pixels size, std::ptrdiff_t stride) {
    RgbaImage image{size, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    std::uint8_t* out = image.rgba.data();
    for (int y = size.y - 1; y >= 0; --y) {
        const std::uint8_t* in = top_row + y * stride;
        for (int x = 0; x < size.x; ++x, in += 4, out += 4) {
            for (int channel = 0; channel < 3; ++channel)
                out[channel] = static_cast<std::uint8_t>((in[channel] * in[3] + 255) >> 8);
            out[3] = in[3];
        }
    }
    return image;
}

}  // namespace

std::optional<RgbaImage> decode_png(std::string_view bytes) {
    Pixels size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    if (!texels) return std::nullopt;
    return for_texture(texels.get(), size, std::ptrdiff_t{4} * size.x);
}

std::optional<RgbaImage> rasterize_svg(std::string text, int longer_side) {
    text = cleaned_svg(std::move(text));
    const std::unique_ptr<SDL_RWops, void (*)(SDL_RWops*)> stream(
        SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())),
        [](SDL_RWops* open) { SDL_RWclose(open); });
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
        IMG_LoadSizedSVG_RW(stream.get(), longer_side, longer_side), SDL_FreeSurface);
    if (!surface || surface->w == 0 || surface->h == 0) return std::nullopt;
    return for_texture(static_cast<const std::uint8_t*>(surface->pixels), {surface->w, surface->h},
                       surface->pitch);
}

}  // namespace slosh::gfx
