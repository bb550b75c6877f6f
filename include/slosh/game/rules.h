#pragma once

#include "slosh/game/works.h"

#include <span>
#include <vector>

namespace slosh {

/// Where the liquid is, in particles. What a tap still holds counts as there, and so does ice.
struct Tally {
    /// One that asks for a body holds it or not, and needs 1.
    struct Goal {
        int held = 0;
        int needed = 0;
        bool pure = true;  ///< As pure as it asks.

        bool met() const { return held >= needed && pure; }
        float fullness() const {
            return held < needed ? static_cast<float>(held) / static_cast<float>(needed) : 1;
        }
    };

    // Of the liquids that are, or can become, what goals ask for. With no such goal, of all.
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

    /// The mean of how much each goal has of what it needs, from 0 to 1.
    float fullness() const;

    int all_at_start() const;
    int all_left() const;
};

/// Drains, goals, winning and losing.
class Rules {
public:
    /// How long all goals must be met together.
    static constexpr int ticks_to_win = ticks_per_second / 2;

    struct Board {
        const Level& level;
        const Liquid& liquid;
        const Bodies& bodies;
        const Wear& wear;
        const Ice& ice;
        const std::optional<Flood>& flood;
    };

    explicit Rules(const Board& board);

    /// For each substep, so that fast liquid cannot skip a narrow drain. Returns the number of particles
    /// lost.
    int drain(Liquid& liquid) const;

    /// For the end of each tick. Once there is an outcome, it stays.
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
