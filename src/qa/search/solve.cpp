#include "slosh/qa/search/solve.h"

#include "qa/search/best_first_search.h"
#include "qa/search/moves.h"
#include "qa/search/pruning.h"
#include "slosh/base/thread_pool.h"
#include "slosh/sim/rewind/recording.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr int first_patience = 200;  // A search has stalled after this many tries with no gain.
constexpr int added_patience = 50;
constexpr float wasteful_loss = 0.6f;         // As a fraction of the spare liquid.
constexpr float loss_weight_increase = 1.5f;  // Scales the loss weight after a wasteful search stalls.
constexpr float loss_weight_decrease = 0.6f;  // Scales it after any other search stalls.

// Finds a winning track, and then shortens and verifies it. To make the track robust, it first searches with
// no noise. It then adds one noise under which the track fails, and searches on from that track. This repeats
// until enough of the unsteady copies win.
class SolutionSearch {
public:
    SolutionSearch(const level::Level& level, const SolveOptions& options)
        : options_(options), pool_(level, options.jobs), heuristic_(pool_.first()), seeds_(options.seed) {}

    Solution find_solution() {
        std::vector<InputNoise> noises(1);
        level::InputTrack moves;
        if (!search(noises, moves)) return verified(moves, moves.last_tick(), false);
        if (options_.survivors == 0) return verified(shortened(moves, noises), tick_limit_for(moves), true);

        level::InputTrack best = moves;
        std::optional<int> max_survivors;
        for (std::vector<InputNoise> winners, losers; test_noises(moves, winners, losers);) {
            if (const int count = static_cast<int>(winners.size()); count > max_survivors.value_or(-1)) {
                max_survivors = count;
                best = moves;
            }
            if (max_survivors >= options_.survivors) {
                winners.insert(winners.begin(), InputNoise());
                return verified(shortened(moves, winners), tick_limit_for(moves), true, max_survivors);
            }
            noises.push_back(losers.front());
            if (!search(noises, moves)) break;
        }
        return verified(best, tick_limit_for(best), false, max_survivors);
    }

private:
    // Starts from `moves`, and stores the best track that it finds there. A stalled search is restarted with
    // more patience. Lost liquid then costs more if the search ran out of it, and less otherwise. The restart
    // continues from the best node only if the last search made progress.
    bool search(const std::vector<InputNoise>& noises, level::InputTrack& moves) {
        const std::string_view stage = noises.size() == 1 ? "searching" : "steadying";
        level::InputTrack start = moves;
        float max_goal_fill = 0;
        float min_distance = std::numeric_limits<float>::infinity();
        for (int stalls = 0;; ++stalls) {
            BestFirstSearch search(pool_, heuristic_, noises, seeds_.next());
            if (!start.keys.empty()) search.seed_with(start, options_.stop);
            const auto stalled = [&] {
                return search.tries_without_gain() >= first_patience + added_patience * stalls;
            };
            while (!search.has_won() && !options_.stop() && !stalled() && search.advance(options_.stop))
                options_.report({stage, tries_ + search.tries(),
                                 std::max(max_goal_fill, search.best_evaluation().goal_fill)});
            tries_ += search.tries();
            const Evaluation& best = search.best_evaluation();
            if (search.has_won() || best.goal_fill > max_goal_fill ||
                best.cost - best.loss_cost < min_distance) {
                max_goal_fill = std::max(max_goal_fill, best.goal_fill);
                min_distance = std::min(min_distance, best.cost - best.loss_cost);
                moves = search.best_track();
            }
            if (search.has_won() || options_.stop() || !stalled()) return search.has_won();

            heuristic_.set_seeks_triggers(stalls % 3 != 1);
            const bool wasteful = best.spare_lost > wasteful_loss;
            heuristic_.scale_loss_weight(wasteful ? loss_weight_increase : loss_weight_decrease);
            start = wasteful || !search.has_gained() ? level::InputTrack() : search.best_track();
            if (start.keys.empty() && pool_.level().view == level::View::side)
                start = random_plan(pool_.level(), seeds_);
        }
    }

    // Splits the unsteady copies into those that win and those that lose. Returns false if it was stopped.
    bool test_noises(const level::InputTrack& moves, std::vector<InputNoise>& winners,
                     std::vector<InputNoise>& losers) {
        const std::array<InputNoise, unsteady_count> noises = unsteady_noises();
        std::array<bool, unsteady_count> wins{};
        pool_.run(noises.size(), [&](std::size_t i, sim::Simulation& simulation) {
            simulation.restore(pool_.start_snapshot());
            play_unless_stopped(options_.stop, simulation, noises.at(i).apply(moves),
                                noises.at(i).scaled_tick(tick_limit_for(moves)));
            wins.at(i) = simulation.outcome() == level::Outcome::won;
        });
        winners.clear();
        losers.clear();
        for (std::size_t i = 0; i < noises.size(); ++i)
            (wins.at(i) ? winners : losers).push_back(noises.at(i));
        return !options_.stop();
    }

    static int tick_limit_for(const level::InputTrack& moves) {
        return sim::time_limit_for(level::Outcome::won, moves.last_tick());
    }

    level::InputTrack shortened(const level::InputTrack& moves, std::span<const InputNoise> noises) {
        options_.report({"shortening", tries_, 1});
        return prune_track(without_redundant_keys(moves), tick_limit_for(moves), noises, pool_,
                           options_.stop);
    }

    Solution verified(const level::InputTrack& moves, int last_tick, bool enough,
                      std::optional<int> survivors = {}) const {
        const level::InputTrack track = without_redundant_keys(moves);
        sim::Simulation simulation(pool_.level(),
                                   {.threads = std::min(options_.jobs, default_thread_count())});
        sim::Recording recording(simulation);
        sim::play_until(simulation, track, last_tick, [&](const level::TickInput& input) {
            recording.add(input, simulation);
            return true;
        });
        level::RecordedRun run = recording.to_run(simulation);
        run.track = track;
        run.checkpoints.tilt_digest = level::digest_of(track);
        if (survivors) run.within_ticks = std::max(run.within_ticks, last_tick);
        return {enough && simulation.outcome() == level::Outcome::won,
                std::move(run),
                simulation.ticks(),
                simulation.rules().progress(),
                survivors,
                tries_};
    }

    const SolveOptions& options_;
    SimulationPool pool_;
    Heuristic heuristic_;
    Rng seeds_;
    int tries_ = 0;
};

}  // namespace

Solution solve(const level::Level& level, const SolveOptions& options) {
    return SolutionSearch(level, options).find_solution();
}

}  // namespace slosh::qa
