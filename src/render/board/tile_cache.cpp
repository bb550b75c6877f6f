#include "render/board/tile_cache.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr int max_texture_side = 4096;
constexpr int spare_tiles = 4;  // The view does not start on the edge of a tile, and shadows reach beyond it.
constexpr float room_to_zoom_out = 1.2f;
constexpr float max_minification = 2.3f;  // Beyond this, thin lines shimmer.

Vec2 covered_size(const Aabb& extent, const BoardView& view) {
    return glm::min(extent.size(), room_to_zoom_out * view.diagonal);
}

float affordable_texel_size(const Aabb& extent, const BoardView& view, float wanted) {
    const auto max_texels = static_cast<float>(std::min(max_texture_side, gfx::max_texture_size()) -
                                               spare_tiles * TileCache::tile_side);
    const Vec2 covered = covered_size(extent, view);
    return std::max({wanted, covered.x / max_texels, covered.y / max_texels});
}

}  // namespace

TileCache::TileCache(const Aabb& extent, const BoardView& view, float wanted_texel_size)
    : extent_(extent),
      texel_size_(affordable_texel_size(extent, view, wanted_texel_size)),
      slots_(glm::min(tile_at(extent.high) + 1,
                      glm::ivec2(covered_size(extent, view) / tile_size()) + spare_tiles)),
      held_(static_cast<std::size_t>(slots_.x) * slots_.y, glm::ivec2(-1)),
      target_(slots_ * tile_side, gfx::repeating_rgba8) {}

glm::ivec2 TileCache::tile_at(Vec2 point) const {
    return (glm::clamp(point, extent_.low, extent_.high) - extent_.low) / tile_size();
}

Aabb TileCache::covering(const Aabb& visible) const {
    return {extent_.low + Vec2(tile_at(visible.low)) * tile_size(),
            extent_.low + Vec2(tile_at(visible.high) + 1) * tile_size()};
}

void TileCache::forget(const Aabb& box) {
    const glm::ivec2 first = tile_at(box.low);
    const glm::ivec2 last = tile_at(box.high);
    for (glm::ivec2& tile : held_) {
        if (tile == glm::clamp(tile, first, last)) tile = glm::ivec2(-1);
    }
}

bool TileCache::suits(const BoardView& view, float wanted_texel_size, float max_magnification) const {
    const float best = affordable_texel_size(extent_, view, wanted_texel_size);
    const glm::ivec2 span = tile_at(view.visible.high) - tile_at(view.visible.low);
    return span.x < slots_.x && span.y < slots_.y && texel_size_ <= max_magnification * best &&
           best <= max_minification * texel_size_;
}

std::vector<TileCache::Strip> TileCache::claim_missing(const Aabb& visible) {
    std::vector<Strip> strips;
    const glm::ivec2 first = tile_at(visible.low);
    const glm::ivec2 last = tile_at(visible.high);
    for (glm::ivec2 tile = first; tile.y <= last.y; ++tile.y) {
        bool continues = false;
        for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
            const glm::ivec2 slot = tile % slots_;
            const bool is_missing = std::exchange(held_[slot.y * slots_.x + slot.x], tile) != tile;
            if (is_missing && !(continues && slot.x > 0))
                strips.push_back({{}, tile * tile_side, slot * tile_side, {0, tile_side}});
            if (is_missing) strips.back().size.x += tile_side;
            continues = is_missing;
        }
    }
    for (Strip& strip : strips)
        strip.box = {extent_.low + Vec2(strip.in_image) * texel_size_,
                     extent_.low + Vec2(strip.in_image + strip.size) * texel_size_};
    return strips;
}

}  // namespace slosh::render
