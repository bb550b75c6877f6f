#include "physics/particles/air/air_patches.h"

#include <array>

namespace slosh::physics {
namespace {

// These are along a facet and out from it.
constexpr std::array<Vec2, 4> patch_probes{Vec2(0, 0.45f), Vec2(0, 0.7f), Vec2(0.3f, 0.65f),
                                           Vec2(-0.3f, 0.65f)};

bool lies_before(const Solid& other, Vec2 point, Vec2 normal, Vec2 to) {
    return other.separates(other.pose.to_local(point - normal * seepage_tuning.body_overlap),
                           other.pose.to_local(to));
}

}  // namespace

void AirPatchFinder::find(const AirRaster& raster, const AirRegions& regions, const Particles& particles,
                          const Solids& solids, BodySurfaces& surfaces) {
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
        if (patch.particle != BodyPatch::none || patch.pocket != BodyPatch::none) {
            patches_.push_back(patch);
        } else if (!solids[solid].driven) {
            add_if_covered(patch, solids);
        }
    };
    patches_.clear();
    covered_patches_.clear();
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
    for (const Vec2 probe : patch_probes) {
        const Vec2 to = point + perp(normal) * probe.x + normal * probe.y;
        const auto covers = [&](const Solid* other) { return lies_before(*other, point, normal, to); };
        const glm::ivec2 cell = raster.cell_at(to);
        if (!raster.solid()[cell] && std::none_of(nearby_.begin(), nearby_.end(), covers)) return cell;
    }
    return std::nullopt;
}

void AirPatchFinder::add_if_covered(const BodyPatch& patch, const Solids& solids) {
    const Vec2 normal = patch.facet->normal;
    const auto cover = std::find_if(nearby_.begin() + 1, nearby_.end(), [&](const Solid* other) {
        return !other->driven &&
               lies_before(*other, patch.middle, normal, patch.middle + normal * patch_probes[1].y);
    });
    if (cover != nearby_.end())
        covered_patches_.push_back(
            {patch.solid, patch.facet, patch.middle, patch.length, static_cast<int>(*cover - solids.data())});
}

}  // namespace slosh::physics
