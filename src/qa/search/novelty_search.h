#pragma once

// This search looks for states that are new, where the heuristic cannot see that they are good. It follows
// Go-Explore (Ecoffet et al. 2021) and best-first width search (Lipovetzky and Geffner 2017).
//
// An archive has a cell for each pair of a stage and a place (see Features), and keeps the cheapest state
// that has reached it. So it remembers the best state with the ball in each corner, or with a quarter of the
// water frozen. A try takes the state of a cell, and holds one tilt for as long as that fills or improves
// cells. Cells get tries in proportion to
//
//     exp(-(greed * cost + loss + speed)) / (tries of its stage)
//
// where the greed changes from try to try, so that some tries follow the heuristic and others ignore it.

#include "qa/search/search_model.h"
#include "slosh/base/rng.h"

#include <map>

namespace slosh::qa {

/// Searches for a track of long holds and actions that wins. The result does not depend on the threads.
class NoveltySearch {
public:
    /// The model must outlive it.
    NoveltySearch(SearchModel& model, std::uint64_t seed);

    /// Adds the states along a track to the archive.
    void seed_with(const level::InputTrack& track);

    /// Adds a position that another search of the same model has reached.
    void add_position(Position position) { add({std::move(position.track), std::move(position.state)}); }

    /// Runs one round of tries. Returns the quickest track that has won in it.
    std::optional<level::InputTrack> advance();

    const Attempt& best() const { return best_; }
    int tries() const { return tries_; }

private:
    struct Node {
        level::InputTrack track;  ///< Its last key is at the node's tick.
        SearchState state;
        std::uint64_t seed = 0;
        int tries = 0;
    };

    struct Cell {
        std::shared_ptr<Node> node;
        std::size_t stage;
        float tries = 0;
    };

    /// One move from a node. It is played a few samples in each round, so that no thread waits for a long
    /// one.
    struct Try {
        std::shared_ptr<Node> from;
        int index;
        level::InputTrack track{};
        std::optional<SearchState> state{};  ///< This is unset before the try begins, and after it ends.
        int samples = 0;
        float stale_samples = 0;
        bool is_at_rest = false;
        std::vector<Node> found{};  ///< The states of this round that the archive may want.
    };

    Try choose_try();
    level::InputTrack with_random_move(const Try& attempt, sim::Simulation& simulation) const;
    void run(Try& attempt, sim::Simulation& simulation) const;
    void play_sample(Try& attempt, sim::Simulation& simulation) const;
    float cost_of(const Node& node) const;
    bool improves_archive(const Node& node) const;
    void add(Node node);

    SearchModel& model_;
    Rng rng_;
    std::vector<Try> running_;
    std::vector<Cell> cells_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> cell_indices_;
    std::map<std::uint64_t, std::size_t> stage_indices_;
    std::vector<float> stage_tries_;
    std::size_t max_cells_;
    Attempt best_;
    int tries_ = 0;
};

}  // namespace slosh::qa
