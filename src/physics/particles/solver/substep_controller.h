#pragma once

#include "physics/particles/sleep/sleeping_particles.h"
#include "slosh/base/bytes.h"
#include "slosh/physics/particles/liquid.h"

#include <span>

namespace slosh::physics {

/// Chooses the number of substeps, from the simulated state alone. More substeps make the liquid stiffer, so
/// substeps are added while pressure stays at its upper bound, as at the bottom of a deep pool.
class SubstepController {
public:
    explicit SubstepController(const LiquidWorldDef& def);

    int substeps() const { return substeps_; }
    int min_substeps() const { return min_substeps_; }

    /// Returns the factor on forces. It is below 1 for a while after a substep is added.
    float stiffness_scale() const { return stiffness_scale_; }

    /// Call this at the end of each tick. Border particles are in both lists and count twice, which errs
    /// towards more substeps.
    void update(std::span<const float> pressures, const SleepingParticles& sleeping);

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    int min_substeps_;
    int substeps_;
    float stiffness_scale_ = 1;
    int ticks_at_max_pressure_ = 0;
    int ticks_relaxed_ = 0;

    // Sleeping particles count too, because they need the same stiffness when they wake.
    std::uint64_t counted_revision_ = 0;
    int sleeping_above_relaxed_ = 0;
};

}  // namespace slosh::physics
