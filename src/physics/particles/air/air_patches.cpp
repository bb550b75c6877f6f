#include "physics/particles/air/air_patches.h"

#include <array>

namespace slosh::physics {

void AirPatchFinder::find(const AirRaster& raster, const AirRegions& regions, const Particles& particles,
                          const Solids& solids, BodySurfaces& surfaces, std::vector<BodyPatch>& patches) {
    const auto add_patch = [&](int solid, Facet& facet, float side) {
        const Vec2 middle = facet.middle + perp(facet.normal) * (side * facet.length);
        const std::optional<glm::ivec2> cell = find_open_cell(raster, middle, facet.normal);
        BodyPatch patch{solid, &facet, middle, facet.length / 2, BodyPatch::none, BodyPatch::none};
        if (!cell) {
            // A film of liquid may be too thin for the raster.
            if (facet.is_wet_at(side * facet.length)) patch.particle = facet.nearest_particle;
        } else if (raster.liquid()[*cell]) {
            patch.particle = raster.particle_at(*cell, particles);
        } else if (patch.pocket = regions.region_at(*cell); patch.pocket == BodyPatch::none) {
            patch.particle = facet.nearest_particle;
        }
        if (patch.particle != BodyPatch::none || patch.pocket != BodyPatch::none) patches.push_back(patch);
    };
    bounds_.clear();
    for (const Solid& solid : solids) bounds_.push_back(solid.world_bounds());
    for (const BodySurfaces::Body& body : surfaces.bodies()) {
        nearby_.assign(1, &solids.front());
        const Aabb reach = bounds_[body.solid].expanded(1);
        for (int other = 1; other < std::ssize(solids); ++other) {
            if (other != body.solid && bounds_[other].overlaps(reach)) nearby_.push_back(&solids[other]);
        }
        for (Facet& facet : surfaces.facets_of(body)) {
            add_patch(body.solid, facet, -0.25f);
            add_patch(body.solid, facet, 0.25f);
        }
    }
}

// Returns the nearest cell off a surface that is not solid, unless another solid lies between them.
std::optional<glm::ivec2> AirPatchFinder::find_open_cell(const AirRaster& raster, Vec2 point,
                                                         Vec2 normal) const {
    constexpr std::array<Vec2, 4> probes{Vec2(0, 0.45f), Vec2(0, 0.7f), Vec2(0.3f, 0.65f),
                                         Vec2(-0.3f, 0.65f)};
    const Vec2 from = point - normal * seepage_tuning.body_overlap;
    for (const Vec2 probe : probes) {
        const Vec2 to = point + perp(normal) * probe.x + normal * probe.y;
        const auto covers = [&](const Solid* other) {
            return other->separates(other->pose.to_local(from), other->pose.to_local(to));
        };
        const glm::ivec2 cell = raster.cell_at(to);
        if (!raster.solid()[cell] && std::none_of(nearby_.begin(), nearby_.end(), covers)) return cell;
    }
    return std::nullopt;
}

}  // namespace slosh::physics
