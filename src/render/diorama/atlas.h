#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/render/picture.h"

#include <span>

namespace slosh {

/// Packs the signed distance fields of several outlines into one texture. Each field measures distance in its
/// own texels.
class Atlas {
public:
    struct Place {
        Vec2 centre;  ///< In the outline's frame.
        float texel_size;
        Vec2 half;  ///< In texels.
        Vec2 at;  ///< In texels.
    };

    /// Distances are exact up to `range`. A shape that would not fit gets coarser texels.
    Atlas(float texel_size, float range) : texel_size_(texel_size), range_(range) {}

    /// Rebuilds the atlas. An outline that keeps its index in the list is not rasterized again.
    void fill(std::span<const Outline* const> outlines);

    const Place& operator[](std::size_t index) const { return entries_[index].place; }
    float distance_at(Vec2 texel) const;

    Pixels size() const { return size_; }
    std::span<const float> texels() const { return texels_; }
    int edition() const { return edition_; }

private:
    struct Entry {
        Outline outline;
        Place place;
        Pixels size;
        std::vector<float> distances;
    };

    Entry entry_for(const Outline& outline, int most_texels) const;

    float texel_size_;
    float range_;
    std::vector<Entry> entries_;
    Pixels size_{1};
    std::vector<float> texels_{0};
    int edition_ = 0;
};

}  // namespace slosh
