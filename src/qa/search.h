#pragma once

// A best-first search over moves, each of about half a second, played on from snapshots. The next move is
// tried from the game that stands best by its survey. Each try makes that game, and all in its niche, look a
// little worse. So the search runs straight down a clear way, and backs off ever further from a dead end.
//
// Every other try cares little for lost liquid, so that a pass with a toll is tried as well as avoided.
//
// Tries are chosen in rounds whose size depends only on how many came before. So the result does not depend
// on the number of threads, or on their speed.

#include "rig.h"
#include "slosh/core/chance.h"
#include "slosh/qa/hands.h"
#include "surveyor.h"

#include <limits>
#include <map>
#include <optional>

namespace slosh {

class Search {
public:
    /// Looks for one script that wins in each of these hands. The rig and the surveyor must outlive it.
    Search(Rig& rig, const Surveyor& surveyor, std::vector<Hand> hands, std::uint64_t seed);

    /// Plays an earlier script, so that the search can branch off it anywhere.
    void follow(const Script& script, const std::function<bool()>& stop);

    /// One round of tries, which `stop` may cut short. Returns false if there is nothing left to try.
    bool advance(const std::function<bool()>& stop);

    bool has_won() const { return nodes_[best_].won; }

    /// The win, or else the game that stands best. It has a key for each move.
    Script best_script() const;
    const Survey& best_survey() const { return nodes_[best_].survey; }

    int tries() const { return tries_; }

    /// Since the best game last got a stride better.
    int tries_in_vain() const { return tries_ - tries_at_record_; }

    /// Whether the best game is a stride better than the start, or than the script that was followed.
    bool has_gained() const { return tries_at_record_ > 0; }

private:
    /// So many moves are made by rote, however they look: some gains come only after a loss.
    struct Habit {
        int moves = 0;
        bool swings = false;  ///< Or else it holds its tilt.
    };

    struct Node {
        std::size_t parent = 0;
        Script::Key key{0, Tilt(0)};
        int turns = 0;  ///< Moves so far that were not a hold.
        Habit habit;
        bool won = false;
        bool spent = false;         ///< No more moves are tried from it.
        Survey survey;              ///< Of the hand that stands worst.
        std::vector<Bytes> states;  ///< One for each hand.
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
    std::vector<int> visits_;  ///< Of each niche.
    std::size_t best_ = 0;
    std::size_t bytes_ = 0;
    int tries_ = 0;
    float record_ = std::numeric_limits<float>::infinity();
    int tries_at_record_ = 0;
};

}  // namespace slosh
