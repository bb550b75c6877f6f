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

#include "rig.h"
#include "slosh/core/chance.h"
#include "slosh/qa/hands.h"
#include "surveyor.h"

#include <limits>
#include <map>
#include <optional>

namespace slosh {

/// Searches a tree of moves for an input track that wins.
class Search {
public:
    /// Looks for one track that wins under each of `noises`. The pool and the heuristic must outlive it.
    Search(Rig& rig, const Surveyor& surveyor, std::vector<Hand> hands, std::uint64_t seed);

    /// Adds an earlier track to the tree, so that the search can branch from any of its keys.
    void follow(const Script& script, const std::function<bool()>& stop);

    /// Runs one round of tries, which `stop` may cut short. Returns false if there is nothing left to try.
    bool advance(const std::function<bool()>& stop);

    bool has_won() const { return nodes_[best_].won; }

    /// Returns the track of the winning node, or else of the best one. It has a key for each move.
    Script best_script() const;
    const Survey& best_survey() const { return nodes_[best_].survey; }

    int tries() const { return tries_; }

    /// Returns the number of tries since the lowest cost last fell by one move length.
    int tries_in_vain() const { return tries_ - tries_at_record_; }

    /// Returns whether the cost has fallen by a move length since the start, or since `seed_with`.
    bool has_gained() const { return tries_at_record_ > 0; }

private:
    /// A number of moves that are made whatever their evaluation, as some gains come only after a loss.
    struct Habit {
        int moves = 0;
        bool swings = false;  ///< If false, the moves hold the tilt.
    };

    struct Node {
        std::size_t parent = 0;
        Script::Key key{0, Tilt(0)};
        int turns = 0;  ///< Moves so far that were not a hold.
        Habit habit;
        bool won = false;
        bool spent = false;         ///< No more moves are tried from it.
        Survey survey;              ///< That of the noise with the worst result.
        std::vector<Bytes> states;  ///< One snapshot for each noise.
        std::size_t niche = 0;
        std::vector<Tilt> tried;
    };

    Node child_of(std::size_t parent, const Script::Key& key) const;
    std::optional<Node> choose_try();
    Habit any_habit();
    bool can_swing() const;
    void play(Node& node, Simulation& simulation, const std::function<bool()>& stop) const;
    void adopt(Node node);
    void forget_worst();
    float rank_of(const Node& node) const;

    Rig& rig_;
    const Surveyor& surveyor_;
    std::vector<Hand> hands_;
    Chance chance_;
    std::vector<Node> nodes_;
    std::map<std::uint64_t, std::size_t> niches_;
    std::vector<int> visits_;  ///< The number of tries from each bucket.
    std::size_t best_ = 0;
    std::size_t bytes_ = 0;
    int tries_ = 0;
    float record_ = std::numeric_limits<float>::infinity();
    int tries_at_record_ = 0;
};

}  // namespace slosh
