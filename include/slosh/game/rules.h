#pragma once

#include "slosh/level/event.h"
#include "slosh/level/level.h"
#include "slosh/liquid/liquid.h"

#include <span>
#include <vector>

namespace slosh {

/// Where the liquid is, in particles.
struct Tally {
    struct Goal {
        int held = 0;
        int needed = 0;

        bool met() const { return held >= needed; }
    };

    int start = 0;
    int left = 0;
    int needed = 0;  ///< With fewer left than this, the goals cannot all be met.
    std::vector<Goal> goals;

    int goals_met() const;
};

/// Drains, goals, winning and losing.
class Rules {
public:
    /// How long all goals must be met together.
    static constexpr int ticks_to_win = ticks_per_second / 2;

    Rules(const Level& level, const Liquid& liquid);

    /// For each substep, so that fast liquid cannot skip a narrow drain. Returns the number of particles
    /// lost.
    int drain(Liquid& liquid) const;

    /// For the end of each tick. Once there is an outcome, it stays.
    void judge(const Liquid& liquid, std::vector<Event>& events);

    Outcome outcome() const { return outcome_; }
    const Tally& tally() const { return tally_; }
    int ticks_met() const { return ticks_met_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, const Liquid& liquid);

private:
    void count(const Liquid& liquid);

    std::vector<Region> drains_;
    std::vector<Region> goals_;
    std::vector<int> frozen_in_goals_;
    std::vector<bool> met_before_;
    std::uint64_t counted_edition_ = 0;
    Tally tally_;
    int ticks_met_ = 0;
    Outcome outcome_ = Outcome::playing;
};

}  // namespace slosh
