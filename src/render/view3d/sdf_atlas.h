#pragma once

#include "slosh/geometry/outline.h"
#include "slosh/gfx/rgb_image.h"

#include <span>

namespace slosh::render {

/// Packs the signed distance fields of several outlines into one texture. Each field measures distance in its
/// own texels.
class SdfAtlas {
public:
    struct Region {
        Vec2 centre;  ///< In the outline's frame.
        float texel_size;
        Vec2 half_size;     ///< In texels.
        Vec2 atlas_centre;  ///< In texels.
    };

    /// Distances are exact up to `range`. A shape that would not fit gets coarser texels.
    SdfAtlas(float texel_size, float range) : texel_size_(texel_size), range_(range) {}

    /// Rebuilds the atlas. An outline that keeps its index in the list is not rasterized again.
    void pack(std::span<const geometry::Outline* const> outlines);

    const Region& operator[](std::size_t index) const { return entries_[index].region; }
    float distance_at(Vec2 texel) const;

    gfx::Pixels size() const { return size_; }
    std::span<const float> texels() const { return texels_; }
    int revision() const { return revision_; }

private:
    struct Entry {
        geometry::Outline outline;
        Region region;
        gfx::Pixels size;
        std::vector<float> distances;
    };

    Entry make_entry(const geometry::Outline& outline, int max_texels) const;

    float texel_size_;
    float range_;
    std::vector<Entry> entries_;
    gfx::Pixels size_{1};
    std::vector<float> texels_{0};
    int revision_ = 0;
};

}  // namespace slosh::render
