#pragma once

#include "slosh/sim/flood/flood.h"

#include <utility>

namespace slosh::sim {

/// Counts the liquid or ink in one region. The count of sleeping liquid is cached until that liquid changes.
class RegionCounter {
public:
    RegionCounter(const geometry::Outline& outline, const physics::ParticleFilter& filter)
        : region_(outline), filter_(filter) {}

    const geometry::Region& region() const { return region_; }

    physics::ParticleCount read(const physics::Liquid& liquid, const std::optional<Flood>& flood) {
        if (flood) return flood->count_in(region_, filter_);
        if (std::exchange(sleep_revision_, liquid.sleep_revision()) != liquid.sleep_revision())
            sleeping_count_ = liquid.count_sleeping_in(region_, filter_);
        return sleeping_count_ + liquid.count_active_in(region_, filter_);
    }

private:
    geometry::Region region_;
    physics::ParticleFilter filter_;
    std::uint64_t sleep_revision_ = 0;
    physics::ParticleCount sleeping_count_;
};

}  // namespace slosh::sim
