#include "slosh/qa/solve.h"

#include "moves.h"
#include "pruning.h"
#include "search.h"
#include "slosh/core/workers.h"
#include "slosh/game/recording.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int first_patience = 200;  // A search has stalled after this many tries with no gain.
constexpr int added_patience = 50;
constexpr float wasteful_from = 0.6f;  // As a fraction of the spare liquid.
constexpr float dearer = 1.5f;         // Scales the loss weight after a wasteful search stalls.
constexpr float cheaper = 0.6f;        // Scales it after any other search stalls.

// Finds a winning track, and then shortens and verifies it. To make the track robust, it first searches with
// no noise. It then adds one noise under which the track fails, and searches on from that track. This repeats
// until enough of the unsteady copies win.
class Solver {
public:
    Solver(const Level& level, const SolveOptions& options)
        : options_(options), rig_(level, options.jobs), surveyor_(rig_.first()), seeds_(options.seed) {}

    Solution run() {
        std::vector<Hand> hands(1);
        Script moves;
        if (!search(hands, moves)) return verified(moves, moves.last_tick(), false);
        if (options_.survivors == 0) return verified(shortened(moves, hands), time_for(moves), true);

        Script best = moves;
        std::optional<int> most;
        for (std::vector<Hand> winners, losers; sort_hands(moves, winners, losers);) {
            if (const int count = static_cast<int>(winners.size()); count > most.value_or(-1)) {
                most = count;
                best = moves;
            }
            if (most >= options_.survivors) {
                winners.insert(winners.begin(), Hand());
                return verified(shortened(moves, winners), time_for(moves), true, most);
            }
            hands.push_back(losers.front());
            if (!search(hands, moves)) break;
        }
        return verified(best, time_for(best), false, most);
    }

private:
    // Starts from `moves`, and stores the best track that it finds there. A stalled search is restarted with
    // more patience. Lost liquid then costs more if the search ran out of it, and less otherwise. The restart
    // continues from the best node only if the last search made progress.
    bool search(const std::vector<Hand>& hands, Script& moves) {
        const std::string_view stage = hands.size() == 1 ? "searching" : "steadying";
        Script start = moves;
        float most_home = 0;
        float least_way = std::numeric_limits<float>::infinity();
        for (int stalls = 0;; ++stalls) {
            Search search(rig_, surveyor_, hands, seeds_.next());
            if (!start.keys.empty()) search.follow(start, options_.stop);
            const auto stalled = [&] {
                return search.tries_in_vain() >= first_patience + added_patience * stalls;
            };
            while (!search.has_won() && !options_.stop() && !stalled() && search.advance(options_.stop))
                options_.report(
                    {stage, tries_ + search.tries(), std::max(most_home, search.best_survey().home)});
            tries_ += search.tries();
            const Survey& best = search.best_survey();
            if (search.has_won() || best.home > most_home || best.cost - best.price < least_way) {
                most_home = std::max(most_home, best.home);
                least_way = std::min(least_way, best.cost - best.price);
                moves = search.best_script();
            }
            if (search.has_won() || options_.stop() || !stalled()) return search.has_won();

            surveyor_.run_errands(stalls % 3 != 1);
            const bool wasteful = best.spent > wasteful_from;
            surveyor_.scale_price(wasteful ? dearer : cheaper);
            start = wasteful || !search.has_gained() ? Script() : search.best_script();
            if (start.keys.empty() && rig_.level().view == View::side) start = any_plan(rig_.level(), seeds_);
        }
    }

    // Splits the unsteady copies into those that win and those that lose. Returns false if it was stopped.
    bool sort_hands(const Script& moves, std::vector<Hand>& winners, std::vector<Hand>& losers) {
        const std::array<Hand, unsteady_count> hands = unsteady_hands();
        std::array<bool, unsteady_count> wins{};
        rig_.run(hands.size(), [&](std::size_t i, Simulation& simulation) {
            simulation.restore(rig_.start());
            play_unless(options_.stop, simulation, hands.at(i).copy(moves),
                        hands.at(i).time_of(time_for(moves)));
            wins.at(i) = simulation.outcome() == Outcome::won;
        });
        winners.clear();
        losers.clear();
        for (std::size_t i = 0; i < hands.size(); ++i) (wins.at(i) ? winners : losers).push_back(hands.at(i));
        return !options_.stop();
    }

    static int time_for(const Script& moves) { return time_allowed_for(Outcome::won, moves.last_tick()); }

    Script shortened(const Script& moves, std::span<const Hand> hands) {
        options_.report({"shortening", tries_, 1});
        return pruned(without_idle_keys(moves), time_for(moves), hands, rig_, options_.stop);
    }

    Solution verified(const Script& moves, int last_tick, bool enough,
                      std::optional<int> survivors = {}) const {
        const Script script = without_idle_keys(moves);
        Simulation simulation(rig_.level(), {.threads = std::min(options_.jobs, usual_threads())});
        Recording recording(simulation);
        while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
            const Tilt tilt = script.at(simulation.ticks());
            simulation.tick(tilt);
            recording.add(tilt, simulation);
        }
        Take take = recording.take(simulation);
        take.script = script;
        take.checkpoints.tilt = digest_of(script);
        if (survivors) take.within_ticks = std::max(take.within_ticks, last_tick);
        return {enough && simulation.outcome() == Outcome::won,
                std::move(take),
                simulation.ticks(),
                simulation.rules().tally(),
                survivors,
                tries_};
    }

    const SolveOptions& options_;
    Rig rig_;
    Surveyor surveyor_;
    Chance seeds_;
    int tries_ = 0;
};

}  // namespace

Solution solve(const Level& level, const SolveOptions& options) {
    return Solver(level, options).run();
}

}  // namespace slosh
