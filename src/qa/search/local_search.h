#pragma once

#include "qa/search/search_model.h"
#include "slosh/base/rng.h"

namespace slosh::qa {

/// Mends a track that nearly wins. It changes one hold at a time, keeps all that follows it, and goes on from
/// any change that comes nearer to a win.
class LocalSearch {
public:
    /// The model must outlive it. The track's first key is at time 0.
    LocalSearch(SearchModel& model, level::InputTrack track, std::uint64_t seed);

    /// Runs one round of tries. The first plays the track as it is, and more slowly. Returns whether the
    /// best track has changed.
    bool advance();

    /// Returns the best track so far. If it has won, it ends there.
    const Attempt& best() const { return best_.attempt; }

    /// Returns the states of the best track, one for every `sample_ticks` from the start.
    std::span<const std::shared_ptr<const SearchState>> states() const { return best_.states; }

    int tries() const { return tries_; }
    int tries_without_gain() const { return tries_ - tries_at_gain_; }

private:
    struct Run {
        Attempt attempt;
        int best_tick = 0;                                         ///< When it came nearest to a win.
        std::vector<std::shared_ptr<const SearchState>> states{};  ///< At regular ticks from the start.
    };

    Run play(level::InputTrack track, sim::Simulation& simulation) const;

    SearchModel& model_;
    Rng rng_;
    Run best_;
    int tries_ = 0;
    int tries_at_gain_ = 0;
};

}  // namespace slosh::qa
