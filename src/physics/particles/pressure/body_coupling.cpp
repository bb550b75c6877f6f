// The methods of CoarsePressure through which it pushes on bodies, and feels their mass (Batty, Bertails and
// Bridson, "A Fast Variational Framework for Accurate Solid-Fluid Coupling", 2007).

#include "physics/particles/pressure/coarse_pressure.h"

namespace slosh::physics {
namespace {

// Liquid under load is a little denser than at rest, and the pressure acts on each particle.
constexpr float particles_per_area = (1 + pressure_tuning.max_strain) / particle_area;

}  // namespace

// The wet length ends a little past the last particle, so that the part of a piston that is inside a wall
// feels nothing.
void CoarsePressure::add_wet_patches(BodySurfaces& surfaces) {
    for (const BodySurfaces::Body& body : surfaces.bodies()) {
        for (Facet& facet : surfaces.facets_of(body)) {
            const float from = std::max(-facet.length / 2, facet.wet_from - pressure_tuning.wet_margin);
            const float to = std::min(facet.length / 2, facet.wet_to + pressure_tuning.wet_margin);
            if (facet.is_wet() && from < to)
                patches_.push_back({body.solid, &facet, facet.middle + perp(facet.normal) * ((from + to) / 2),
                                    (to - from) * (1 - facet.emptiness()), facet.nearest_particle,
                                    BodyPatch::none});
        }
    }
}

void CoarsePressure::assemble_bodies(const World& world) {
    for (const BodyPatch& patch : patches_) {
        const Solid& body = world.solids[patch.solid];
        if (body.driven) continue;
        const Vec2 push = patch.facet->normal * (-patch.length * particles_per_area);
        const glm::vec3 impulse(
            world.air == nullptr ? push : body.unblocked_part_of(push, world.params.gravity),
            cross(patch.middle - body.pose.position, push));
        if (patch.pocket != BodyPatch::none) {
            system_.add_push(row_of_pocket(patch.pocket), patch.solid, impulse);
            continue;
        }
        const PressureMesh::Element& element = mesh_.element_of(world.particles, patch.particle);
        // Unlike the force itself, this is not extrapolated past the cell. A negative weight would slow the
        // solve.
        const Float4 weights =
            element.weights_at(glm::clamp(patch.middle, element.origin, element.origin + pressure_cell_size));
        for (int corner = 0; corner < 4; ++corner)
            system_.add_push(element.nodes[corner], patch.solid, impulse * weights[corner]);
    }
}

// The lowest pressure round each loop of a body is taken to act on all of it, and so cancels out. Errors in
// the patches then count only in proportion to the differences.
void CoarsePressure::apply_to_bodies(const World& world, std::span<const float> impulses) {
    const float per_substep = 1 / static_cast<float>(world.params.substeps);
    patch_pressures_.clear();
    for (const BodyPatch& patch : patches_) {
        if (patch.pocket != BodyPatch::none) {
            patch_pressures_.push_back(standing_[row_of_pocket(patch.pocket)] +
                                       per_substep * impulses[row_of_pocket(patch.pocket)]);
        } else {
            const PressureMesh::Element& element = mesh_.element_of(world.particles, patch.particle);
            patch_pressures_.push_back(
                hsum((element.gather(standing_) + per_substep * element.gather(impulses)) *
                     element.weights_at(patch.middle)));
        }
    }
    loop_pressures_.clear();
    std::size_t end = 0;
    for (const BodySurfaces::Body& body : world.surfaces.bodies()) {
        const Solid& solid = world.solids[body.solid];
        const Facet* loop_end = world.surfaces.facets_of(body).data();
        for (const geometry::Loop& loop : solid.facets()) {
            loop_end += loop.size();
            const std::size_t begin = end;
            float lowest = std::numeric_limits<float>::max();
            for (; end < patches_.size() && patches_[end].facet < loop_end; ++end)
                lowest = std::min(lowest, patch_pressures_[end]);
            // Without air, the dry parts have no patches, and their pressure is zero.
            if (world.air == nullptr && 10 * (end - begin) < 9 * loop.size()) lowest = 0;
            if (world.air != nullptr) loop_pressures_.push_back({body.solid, loop_end, lowest});
            for (std::size_t i = begin; i < end; ++i) {
                const BodyPatch& patch = patches_[i];
                const float force = (patch_pressures_[i] - lowest) * patch.length * particles_per_area;
                patch.facet->coarse_force += force;
                impulses_[body.solid].add_impulse(patch.middle - solid.pose.position,
                                                  patch.facet->normal * -force);
            }
        }
    }
    if (world.air != nullptr) apply_between_bodies(world);
}

// A part with no patch is left with the lowest pressure on its own loop. Where two bodies touch, both must
// feel the same, or suction under a raft would lift it by its cargo. So they feel the higher of the two.
void CoarsePressure::apply_between_bodies(const World& world) {
    constexpr float no_pressure = std::numeric_limits<float>::max();
    lowest_on_solids_.assign(world.solids.size(), no_pressure);
    for (const LoopPressure& loop : loop_pressures_)
        lowest_on_solids_[loop.solid] = std::min(lowest_on_solids_[loop.solid], loop.lowest);
    auto loop = loop_pressures_.begin();
    for (const CoveredPatch& patch : world.air->covered_patches()) {
        while (patch.facet >= loop->end) ++loop;
        const float other = lowest_on_solids_[patch.other_solid];
        if (other == no_pressure || other <= loop->lowest) continue;
        const float force = (other - loop->lowest) * patch.length * particles_per_area;
        impulses_[patch.solid].add_impulse(patch.middle - world.solids[patch.solid].pose.position,
                                           patch.facet->normal * -force);
    }
}

}  // namespace slosh::physics
