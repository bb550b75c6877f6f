#pragma once

#include "slosh/game/works.h"

#include <span>
#include <vector>

namespace slosh {

/// The progress towards the goals, in particles. The totals include ice and the liquid that taps still hold.
struct Tally {
    /// The progress of one goal. A goal that asks for a body needs 1, and holds 0 or 1.
    struct Goal {
        int held = 0;
        int needed = 0;
        bool pure = true;  ///< Whether the liquid is as pure as the goal requires.

        bool met() const { return held >= needed && pure; }
        float fullness() const {
            return held < needed ? static_cast<float>(held) / static_cast<float>(needed) : 1;
        }
    };

    // These count the liquids that goals ask for, and those that can become them. If no goal asks for liquid,
    // they count every liquid.
    int start = 0;
    int left = 0;
    int needed = 0;  ///< With fewer left than this, the goals cannot all be met.
    Kinds useful = any_liquid;

    ByKind<int> start_of{};
    ByKind<int> left_of{};
    std::vector<Goal> goals;

    /// The first goal that can no longer be met.
    std::optional<std::size_t> hopeless;

    int goals_met() const;

    /// Returns the mean fullness of the goals, from 0 to 1.
    float fullness() const;

    int all_at_start() const;
    int all_left() const;
};

/// Runs the drains, counts the goals, and decides whether the level is won or lost.
class Rules {
public:
    /// All goals must be met together for this long.
    static constexpr int ticks_to_win = ticks_per_second / 2;

    /// The parts of the simulation that the rules read.
    struct Board {
        const Level& level;
        const Liquid& liquid;
        const Bodies& bodies;
        const Wear& wear;
        const Ice& ice;
        const std::optional<Flood>& flood;
    };

    explicit Rules(const Board& board);

    /// Removes the liquid in the drains, and returns the number of particles lost. Call it for each substep,
    /// so that fast liquid cannot skip a narrow drain.
    int drain(Liquid& liquid) const;

    /// Call this at the end of each tick. Once the level is won or lost, the outcome does not change.
    void judge(const Board& board, std::vector<Event>& events);

    Outcome outcome() const { return outcome_; }
    const Tally& tally() const { return tally_; }
    int ticks_met() const { return ticks_met_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in, const Board& board);

private:
    void count(const Board& board);
    std::optional<std::size_t> find_hopeless(const Board& board) const;

    std::vector<Region> drains_;
    std::vector<Gauge> goals_;
    ByKind<int> needed_of_{};
    std::vector<bool> met_before_;
    Tally tally_;
    int ticks_met_ = 0;
    Outcome outcome_ = Outcome::playing;
};

}  // namespace slosh
