#pragma once

// This is a best-first search over moves. A move lasts about half a second, and is simulated from its
// parent's snapshot. The next move is tried from the node with the lowest rank:
//
//     rank = cost - discount * loss_cost + move_length * penalties
//
// The costs come from the Heuristic. Each try adds a penalty to its node and to all similar nodes (those in
// the same bucket). So the search runs straight down a clear path, and backs up further and further from a
// dead end. Elapsed time and changes of tilt have small penalties too.
//
// Every second try discounts lost liquid, so routes that lose some are tried as well as routes that do not.
//
// Tries are chosen in rounds whose size depends only on the number of earlier tries. So the result does not
// depend on the number of threads, or on their speed.

#include "qa/search/search_model.h"
#include "slosh/base/rng.h"

#include <limits>
#include <map>
#include <optional>

namespace slosh::qa {

/// Searches a tree of moves for an input track that wins.
class GuidedSearch {
public:
    /// The model must outlive it.
    GuidedSearch(SearchModel& model, std::uint64_t seed);

    /// Adds an earlier track to the tree, so that the search can branch from any of its keys.
    void seed_with(const level::InputTrack& track);

    /// Runs one round of tries. Returns false if there is nothing left to try.
    bool advance();

    bool has_won() const { return nodes_[best_].state.won; }

    /// Returns the track of the winning node, or else of the best one. It has a key for each move.
    level::InputTrack best_track() const;
    const Evaluation& best_evaluation() const { return nodes_[best_].state.evaluation; }

    int tries() const { return tries_; }

    /// Returns the number of tries since the lowest cost last fell by one move length.
    int tries_without_gain() const { return tries_ - tries_at_record_; }

    /// Returns whether the cost has fallen by a move length since the start, or since `seed_with`.
    bool has_gained() const { return tries_at_record_ > 0; }

private:
    /// A number of moves that are made whatever their evaluation, as some gains come only after a loss.
    struct MoveSequence {
        int moves = 0;
        bool swings = false;  ///< If false, the moves hold the tilt.
    };

    struct Node {
        std::size_t parent = 0;
        level::InputTrack::Key key{0, level::Tilt(0)};
        int turns = 0;  ///< Moves so far that were not a hold.
        MoveSequence sequence;
        bool exhausted = false;  ///< No more moves are tried from it.
        SearchState state;
        std::size_t bucket = 0;
        std::vector<level::Tilt> tried;
    };

    Node child_of(std::size_t parent, const level::InputTrack::Key& key) const;
    std::optional<Node> choose_next_node();
    MoveSequence random_sequence();
    bool can_swing() const;
    void simulate_move(Node& node, sim::Simulation& simulation) const;
    void add_node(Node node);
    void evict_worst();
    float rank_of(const Node& node) const;

    SearchModel& model_;
    const Heuristic& heuristic_;
    Rng rng_;
    std::vector<Node> nodes_;
    std::map<std::uint64_t, std::size_t> buckets_;
    std::vector<int> bucket_tries_;  ///< The number of tries from each bucket.
    std::size_t best_ = 0;
    std::size_t bytes_ = 0;
    int tries_ = 0;
    float record_cost_ = std::numeric_limits<float>::infinity();
    int tries_at_record_ = 0;
};

}  // namespace slosh::qa
