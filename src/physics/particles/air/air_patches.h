#pragma once

#include "physics/particles/air/air_regions.h"
#include "physics/particles/pressure/body_patch.h"

namespace slosh::physics {

/// Finds what presses on each part of the bodies in a level with air: a pocket, the liquid, another body, or
/// nothing.
class AirPatchFinder {
public:
    void find(const AirRaster& raster, const AirRegions& regions, const Particles& particles,
              const Solids& solids, BodySurfaces& surfaces);

    std::span<const BodyPatch> patches() const { return patches_; }
    std::span<const CoveredPatch> covered_patches() const { return covered_patches_; }

private:
    std::optional<glm::ivec2> find_open_cell(const AirRaster& raster, Vec2 point, Vec2 normal) const;
    void add_if_covered(const BodyPatch& patch, const Solids& solids);

    std::vector<BodyPatch> patches_;
    std::vector<CoveredPatch> covered_patches_;
    std::vector<Aabb> bounds_;
    std::vector<const Solid*> nearby_;  ///< The other solids near one body.
};

}  // namespace slosh::physics
