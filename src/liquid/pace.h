#pragma once

#include "sleepers.h"
#include "slosh/core/bytes.h"
#include "slosh/liquid/liquid.h"

#include <span>

namespace slosh {

/// Chooses the number of substeps, from the simulated state alone. More substeps make the liquid stiffer, so
/// substeps are added while pressure stays at its upper bound, as at the bottom of a deep pool.
class Pace {
public:
    explicit Pace(const Vessel& vessel);

    int substeps() const { return substeps_; }
    int fewest() const { return fewest_; }

    /// Returns the factor on forces. It is below 1 for a while after a substep is added.
    float firmness() const { return firmness_; }

    /// Call this at the end of each tick. Border particles are in both lists and count twice, which errs
    /// towards more substeps.
    void update(std::span<const float> pressures, const Sleepers& sleepers);

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    int fewest_;
    int substeps_;
    float firmness_ = 1;
    int ticks_strained_ = 0;
    int ticks_relaxed_ = 0;

    // Sleeping particles count too, because they need the same stiffness when they wake.
    std::uint64_t counted_edition_ = 0;
    int sleepers_above_relaxed_ = 0;
};

}  // namespace slosh
