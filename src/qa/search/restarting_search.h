#pragma once

#include "qa/search/guided_search.h"

namespace slosh::qa {

/// Runs guided searches one after another. Each begins when the last has stalled, and has more patience.
class RestartingSearch {
public:
    /// The problem must outlive it. The first search may branch from any key of `start`.
    RestartingSearch(const Problem& problem, const level::InputTrack& start, std::uint64_t seed);

    void advance();

    const Attempt& best() const { return best_; }
    int tries() const { return earlier_tries_ + search_->tries(); }
    int stalls() const { return stalls_; }
    double work() const { return model_.work(); }

private:
    void restart();

    SearchModel model_;  ///< It is not shared, because a restart changes its heuristic.
    Rng seeds_;
    std::unique_ptr<GuidedSearch> search_;
    Attempt best_;
    int earlier_tries_ = 0;
    int stalls_ = 0;
};

}  // namespace slosh::qa
