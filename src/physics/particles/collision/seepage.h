#pragma once

// Particles cannot get under a block that lies on the floor, so the liquid above would hold it down. Real
// water seeps into any such gap. So the pressure in a gap is interpolated between its two ends, and acts on
// both of its sides.

#include "physics/particles/collision/body_surfaces.h"
#include "physics/particles/collision/impulse_accumulator.h"

namespace slosh::physics {

/// Finds the pressure in the narrow gaps round the free bodies, once in each tick.
class Seepage {
public:
    void clear(std::size_t solid_count) { impulses_.assign(solid_count, {}); }

    /// This reorders the facets within each loop.
    void update(BodySurfaces& surfaces, const Solids& solids, Vec2 gravity);

    /// Returns the impulse on a solid in each substep.
    const ImpulseAccumulator& impulse_on(std::size_t solid) const { return impulses_[solid]; }

private:
    void add_impulses(std::span<const Facet> facets, const Solids& solids, int body, Vec2 forwards);

    std::vector<ImpulseAccumulator> impulses_;
};

}  // namespace slosh::physics
