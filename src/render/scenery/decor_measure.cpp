#include "slosh/render/scenery/decor_measure.h"

#include "render/scenery/decor_view.h"
#include "render/scenery/picture_cache.h"

namespace slosh::render {

std::optional<float> aspect_of(const level::Decor& decor, const std::filesystem::path& data_dir) {
    const std::optional<Sprite> sprite = sprite_of(decor, decor_at_rest(decor));
    return sprite && decor.kind != level::Decor::Kind::text ? aspect_of(sprite->picture, data_dir)
                                                            : std::nullopt;
}

}  // namespace slosh::render
