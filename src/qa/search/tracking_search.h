#pragma once

#include "qa/search/search_model.h"
#include "slosh/base/rng.h"

namespace slosh::qa {

/// Repeats a win from another model, as a player would who had watched it. It ends each hold when the board
/// looks most as it did at the end of that hold, and tries other tilts where it cannot get near.
class TrackingSearch {
public:
    /// `model` must outlive it, but `source` need not.
    TrackingSearch(SearchModel& model, SearchModel& source, const level::InputTrack& win, std::uint64_t seed);

    /// Runs one round of tries, and returns the states that it has reached.
    std::vector<Position> advance();

    bool is_stalled() const;

    /// Returns the track that has followed furthest, with the rest of the holds as they were.
    level::InputTrack best_track() const;

private:
    /// A turn to a tilt, and the time for which it is then kept.
    struct Hold {
        level::Tilt tilt;
        int ramp_ticks;
        int ticks;                                  ///< With the ramp.
        std::vector<level::TimedCommand> commands;  ///< Their ticks count from the start of the ramp.
        Features end;
    };

    struct Node {
        Position position;
        std::size_t holds_done = 0;
        float distance = 0;  ///< From the end of the last hold, in move lengths.
        int tries = 0;
    };

    static level::InputTrack extended(level::InputTrack track, const Hold& hold, level::Tilt tilt);
    std::optional<Node> follow(const Node& from, level::Tilt tilt, sim::Simulation& simulation) const;

    SearchModel& model_;
    Rng rng_;
    std::vector<Hold> holds_;
    std::vector<Node> nodes_;
    std::size_t best_ = 0;
    int tries_since_gain_ = 0;
};

}  // namespace slosh::qa
