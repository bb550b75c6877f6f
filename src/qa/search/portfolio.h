#pragma once

// No one search suits every level, so these take turns until one wins:
//
// - The guided search steers the liquid along its shortest path. It is for mazes.
// - Novelty searches look for the trick of a puzzle, in coarse copies of the level that are several times as
//   fast.
// - The tracking search repeats a win from a coarse copy in the level itself.
// - Local searches mend what that leaves undone, or an old solution.
// - A novelty search of the level itself goes on from every state that those two reach.
//
// Turns are shared out by the particles simulated, and not by the clock, so the result is the same on every
// machine.

#include "qa/search/coarse_level.h"
#include "qa/search/local_search.h"
#include "qa/search/novelty_search.h"
#include "qa/search/restarting_search.h"
#include "qa/search/tracking_search.h"

#include <list>

namespace slosh::qa {

/// Searches for one track that solves a problem.
class Portfolio {
public:
    /// The problem must outlive it. `start` is a track to mend, or is empty.
    Portfolio(const Problem& problem, level::InputTrack start, std::uint64_t seed);

    /// Gives one search a round of tries.
    void advance();

    /// Returns the best attempt in the level itself.
    const Attempt& best() const { return best_; }
    int tries() const { return tries_ + (guided_ ? guided_->tries() : 0); }

    /// Returns the work so far, in seconds of play of the level itself.
    double effort() const { return work() / work_per_tick(problem_.level) / physics::ticks_per_second; }

    /// Returns how full the goals have been in the best attempt of any search.
    float goal_fill() const { return goal_fill_; }

private:
    enum Turn : std::uint8_t { tracking, local, guided, coarse, exact };

    /// One novelty search of a coarse copy.
    struct CoarseRun {
        SearchModel model;
        NoveltySearch search;
        double max_work;

        CoarseRun(const Problem& problem, unsigned index, std::uint64_t seed);
    };

    double work() const;
    double share_of(Turn turn) const;
    void advance_tracking();
    void advance_local();
    void advance_guided();
    void advance_coarse();
    void advance_exact();
    void offer(const Attempt& attempt);

    const Problem& problem_;
    level::InputTrack start_;
    Rng seeds_;
    SearchModel model_;
    NoveltySearch exact_;
    std::unique_ptr<CoarseRun> coarse_;
    std::unique_ptr<RestartingSearch> guided_;
    std::unique_ptr<TrackingSearch> tracking_;
    std::list<LocalSearch> locals_;
    std::array<double, exact + 1> used_{};  ///< The work of each turn, divided by its share.
    unsigned coarse_runs_ = 0;
    double earlier_coarse_work_ = 0;
    int tries_ = 0;  ///< Of all but the guided search.
    float goal_fill_ = 0;
    Attempt best_;
};

}  // namespace slosh::qa
