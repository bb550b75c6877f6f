#include "atlas.h"

#include "stamp.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int atlas_side = 2048;  // WebGL 2 guarantees no larger texture.

}  // namespace

Atlas::Entry Atlas::entry_for(const Outline& outline, int most_texels) const {
    const Box bounds = outline.empty() ? Box{Vec2(0), Vec2(0)} : bounds_of(outline);
    const float extent = std::max(bounds.size().x, bounds.size().y) + 2 * range_;
    const float texel = std::max(texel_size_, extent / static_cast<float>(most_texels - 3));
    const Pixels size = Pixels((bounds.size() + 2 * range_) / texel) + 3;
    std::vector<float> distances =
        distances_to(outline, bounds.centre() - Vec2(size) * (texel / 2), size, texel, range_ + 2 * texel);
    // The shape is grown a little, so that the thinnest body still shows.
    for (float& distance : distances) distance = distance / texel - 0.4f;
    return {outline, {bounds.centre(), texel, Vec2(size) / 2.0f - 0.5f, Vec2(0)}, size, std::move(distances)};
}

void Atlas::fill(std::span<const Outline* const> outlines) {
    const int in_a_row = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(outlines.size()))));
    const int most_texels = atlas_side / std::max(in_a_row, 4);
    entries_.resize(outlines.size());
    std::vector<Pixels> corners;
    Pixels next(0);
    size_ = Pixels(1);
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        Entry& entry = entries_[i];
        if (entry.distances.empty() || entry.outline != *outlines[i] ||
            std::max(entry.size.x, entry.size.y) > most_texels)
            entry = entry_for(*outlines[i], most_texels);
        if (i % in_a_row == 0 && i > 0) next = {0, size_.y};
        corners.push_back(next);
        entry.place.at = Vec2(next) + Vec2(entry.size) / 2.0f;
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
    ++edition_;
}

float Atlas::distance_at(Vec2 texel) const {
    return texels_[static_cast<int>(texel.y) * size_.x + static_cast<int>(texel.x)];
}

}  // namespace slosh
