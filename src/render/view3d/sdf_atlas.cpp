#include "render/view3d/sdf_atlas.h"

#include "render/board/sdf_texture.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

constexpr int max_sdf_atlas_side = 2048;  // WebGL 2 guarantees no larger texture.

}  // namespace

SdfAtlas::Entry SdfAtlas::make_entry(const geometry::Outline& outline, int max_texels) const {
    const Aabb bounds = outline.empty() ? Aabb{Vec2(0), Vec2(0)} : geometry::bounds_of(outline);
    const float extent = std::max(bounds.size().x, bounds.size().y) + 2 * range_;
    const float texel = std::max(texel_size_, extent / static_cast<float>(max_texels - 3));
    const gfx::Pixels size = gfx::Pixels((bounds.size() + 2 * range_) / texel) + 3;
    std::vector<float> distances = signed_distances(outline, bounds.centre() - Vec2(size) * (texel / 2), size,
                                                    texel, range_ + 2 * texel);
    // The shape is grown a little, so that the thinnest body still shows.
    for (float& distance : distances) distance = distance / texel - 0.4f;
    return {outline, {bounds.centre(), texel, Vec2(size) / 2.0f - 0.5f, Vec2(0)}, size, std::move(distances)};
}

void SdfAtlas::pack(std::span<const geometry::Outline* const> outlines) {
    const int per_row = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(outlines.size()))));
    const int max_texels = max_sdf_atlas_side / std::max(per_row, 4);
    entries_.resize(outlines.size());
    std::vector<gfx::Pixels> corners;
    gfx::Pixels next(0);
    size_ = gfx::Pixels(1);
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        Entry& entry = entries_[i];
        if (entry.distances.empty() || entry.outline != *outlines[i] ||
            std::max(entry.size.x, entry.size.y) > max_texels)
            entry = make_entry(*outlines[i], max_texels);
        if (i % per_row == 0 && i > 0) next = {0, size_.y};
        corners.push_back(next);
        entry.region.atlas_centre = Vec2(next) + Vec2(entry.size) / 2.0f;
        size_ = glm::max(size_, next + entry.size);
        next.x += entry.size.x;
    }
    texels_.assign(static_cast<std::size_t>(size_.x) * size_.y, 0);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        for (int y = 0; y < entry.size.y; ++y)
            std::copy_n(&entry.distances[y * entry.size.x], entry.size.x,
                        &texels_[(corners[i].y + y) * size_.x + corners[i].x]);
    }
    ++revision_;
}

float SdfAtlas::distance_at(Vec2 texel) const {
    return texels_[static_cast<int>(texel.y) * size_.x + static_cast<int>(texel.x)];
}

}  // namespace slosh::render
