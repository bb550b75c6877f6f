#pragma once

#include "qa/search/heuristic.h"
#include "qa/search/simulation_pool.h"
#include "slosh/qa/search/input_noise.h"

#include <atomic>

namespace slosh::qa {

/// How often the searches evaluate a track that they play.
inline constexpr int sample_ticks = 30;

inline constexpr int max_game_ticks = 300 * physics::ticks_per_second;

/// What all the searches for one solution share.
struct Problem {
    const level::Level& level;
    const NavGrid& nav_grid;
    std::vector<Route> routes;
    Aim aim;
    std::vector<InputNoise> hands;  ///< A track must win in each of them.
    int jobs;
    std::function<bool()> stop;
};

/// Where a track has led.
struct SearchState {
    std::vector<Bytes> snapshots;  ///< One for each hand.
    Evaluation evaluation;         ///< That of the hand with the worst result.
    bool won = false;
};

/// A state, and the track that reaches it at its last key.
struct Position {
    level::InputTrack track;
    SearchState state;
};

/// A track, and how near it comes to a win.
struct Attempt {
    level::InputTrack track;
    Evaluation evaluation;
    bool won = false;

    /// This leaves out the cost of lost liquid, as each search may weigh that differently.
    bool is_nearer_than(const Attempt& other) const {
        return !other.won && (won || evaluation.cost - evaluation.loss_cost <
                                         other.evaluation.cost - other.evaluation.loss_cost);
    }
};

/// Plays pieces of tracks in one version of the level, in parallel, and evaluates them.
class SearchModel {
public:
    /// The problem must outlive it.
    SearchModel(const Problem& problem, level::Level level, const HeuristicSettings& settings = {});

    const Problem& problem() const { return problem_; }
    const level::Level& level() const { return pool_.level(); }
    SimulationPool& pool() { return pool_; }
    Heuristic& heuristic() { return heuristic_; }

    SearchState start();

    /// Plays on from a state to a tick of the track. Returns nothing if the aim is missed in any hand, or if
    /// the search is stopped. Jobs of the pool may call this at the same time.
    std::optional<SearchState> play(const SearchState& from, const level::InputTrack& track, int last_tick,
                                    sim::Simulation& simulation);

    /// Returns the particles that have been simulated, summed over the ticks. Unlike a clock, it gives the
    /// same on every machine.
    double work() const { return static_cast<double>(ticks_) * work_per_tick_; }

private:
    const Problem& problem_;
    SimulationPool pool_;
    Heuristic heuristic_;
    double work_per_tick_;
    std::atomic<std::int64_t> ticks_ = 0;
};

}  // namespace slosh::qa
