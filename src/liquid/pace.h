#pragma once

#include "sleepers.h"
#include "slosh/core/bytes.h"
#include "slosh/liquid/liquid.h"

#include <span>

namespace slosh {

/// Chooses the number of substeps, from the state alone. More substeps make a stiffer liquid, so there are
/// more while pressure is at its upper bound, as at the foot of a deep pool.
class Pace {
public:
    explicit Pace(const Vessel& vessel);

    int substeps() const { return substeps_; }
    int fewest() const { return fewest_; }

    /// What forces are scaled by. It is under 1 for a while after a substep is added.
    float firmness() const { return firmness_; }

    /// For the end of each tick. The border is in both lists, which errs towards more substeps.
    void update(std::span<const float> pressures, const Sleepers& sleepers);

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    int fewest_;
    int substeps_;
    float firmness_ = 1;
    int ticks_strained_ = 0;
    int ticks_relaxed_ = 0;

    // Frozen liquid still needs its stiffness when it wakes.
    std::uint64_t counted_edition_ = 0;
    int sleepers_above_relaxed_ = 0;
};

}  // namespace slosh
