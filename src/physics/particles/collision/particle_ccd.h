#pragma once

#include "physics/particles/collision/impulse_accumulator.h"
#include "physics/particles/collision/solid.h"
#include "physics/particles/solver/kernels.h"

#include <span>
#include <vector>

namespace slosh::physics {

/// Continuous collision detection. It guarantees that no particle passes into or through a solid.
///
/// Each ray is cast in the solid's own frame, from the old position in the old pose to the new position in
/// the new pose. So a body that moves onto a particle is the same case as a particle that moves onto a wall.
class ParticleCcd {
public:
    void reserve(int near_solids);

    /// Corrects the moves from `now` to `next`, and adds the impulses on the solids to `impulses`. `touching`
    /// lists the particles that have a contact.
    void correct(const Particles& now, Range range, std::span<const int> touching, const StepParams& params,
                 const Scratch& scratch, const Solids& solids, Particles& next,
                 std::span<ImpulseAccumulator> impulses);

    /// Returns the moves that were checked since `clear_rays`, up to about a thousand.
    std::span<const Segment> rays() const { return rays_; }
    void clear_rays() { rays_.clear(); }

private:
    void find_candidates(const Particles& now, Range range, std::span<const int> touching,
                         const Scratch& scratch, const Solids& solids, const Particles& next);

    /// For each solid, the bounds of all points from which a particle could hit it in this substep.
    std::vector<Aabb> swept_bounds_;
    std::vector<int> candidates_;
    std::vector<Segment> rays_;
};

}  // namespace slosh::physics
