#pragma once

#include "slosh/game/flood.h"

#include <utility>

namespace slosh {

/// Counts the liquid or ink in one region. The count of sleeping liquid is cached until that liquid changes.
class Gauge {
public:
    Gauge(const Outline& outline, const Sieve& sieve) : region_(outline), sieve_(sieve) {}

    const Region& region() const { return region_; }

    Count read(const Liquid& liquid, const std::optional<Flood>& flood) {
        if (flood) return flood->count_in(region_, sieve_);
        if (std::exchange(edition_, liquid.frozen_edition()) != liquid.frozen_edition())
            frozen_ = liquid.count_frozen_in(region_, sieve_);
        return frozen_ + liquid.count_active_in(region_, sieve_);
    }

private:
    Region region_;
    Sieve sieve_;
    std::uint64_t edition_ = 0;
    Count frozen_;
};

}  // namespace slosh
