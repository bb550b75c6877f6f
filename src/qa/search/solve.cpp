#include "slosh/qa/search/solve.h"

#include "qa/search/portfolio.h"
#include "qa/search/pruning.h"
#include "qa/search/track_edits.h"
#include "slosh/base/thread_pool.h"
#include "slosh/sim/rewind/recording.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t max_hands = 4;  // Each hand that a track must win in makes the search slower.
constexpr int old_solution_wait = 60 * physics::ticks_per_second;

// Finds a winning track, and then shortens and verifies it. To make the track robust, it plays fresh unsteady
// copies, adds a hand that loses to the problem, and searches on from the track. This repeats until enough of
// a set win, so the count that it reports is of copies that the search has not seen.
class SolutionSearch {
public:
    SolutionSearch(const level::Level& level, const SolveOptions& options)
        : options_(options),
          nav_grid_(level),
          pool_(level, options.jobs),
          problem_{level,
                   nav_grid_,
                   find_routes(pool_.first(), nav_grid_, options.aim, options.jobs),
                   options.aim,
                   std::vector<InputNoise>(1),
                   options.jobs,
                   options.stop},
          seeds_(options.seed) {}

    Solution find_solution() {
        std::optional<level::InputTrack> track = serving_old_solution();
        if (!track) {
            const Attempt attempt = search(options_.old_solution.value_or(level::InputTrack()));
            if (!attempt.won) return verified(attempt.track, false);
            track = shortened(attempt.track);
        }
        return options_.survivors == 0 ? verified(*track, true) : steadied(*track);
    }

private:
    std::optional<level::InputTrack> serving_old_solution() {
        if (!options_.old_solution) return std::nullopt;
        sim::Simulation& simulation = pool_.first();
        const level::InputTrack& track = *options_.old_solution;
        play_unless_stopped(options_.stop, simulation, track, track.last_tick() + old_solution_wait);
        if (!options_.aim.is_met(simulation) ||
            !is_playable_rate(level::max_tilt_rate(track, pool_.level(), simulation.ticks())))
            return std::nullopt;
        level::InputTrack kept = track;
        if (kept.keys.empty() || kept.keys.back().tick < simulation.ticks())
            kept.keys.push_back({simulation.ticks(), track.tilt_at(simulation.ticks())});
        return kept;
    }

    Attempt search(const level::InputTrack& start) {
        const bool is_new = start.keys.empty() && start.commands.empty();
        const std::string_view stage = problem_.hands.size() > 1 ? "steadying"
                                       : is_new                  ? "searching"
                                                                 : "repairing";
        Portfolio portfolio(problem_, is_new ? start : simplified(start, pool_.level()), seeds_.next());
        while (!portfolio.best().won && !options_.stop() &&
               effort_ + portfolio.effort() < options_.max_effort) {
            portfolio.advance();
            options_.report({stage, tries_ + portfolio.tries(), portfolio.goal_fill()});
        }
        tries_ += portfolio.tries();
        effort_ += portfolio.effort();
        return portfolio.best();
    }

    Solution steadied(level::InputTrack track) {
        level::InputTrack best = track;
        std::optional<int> max_survivors;
        for (std::vector<InputNoise> losers = losing_hands(track); !options_.stop();
             losers = losing_hands(track)) {
            if (const auto count = static_cast<int>(unsteady_count - losers.size());
                count > max_survivors.value_or(-1)) {
                max_survivors = count;
                best = track;
            }
            if (max_survivors >= options_.survivors) return verified(best, true, max_survivors);
            if (problem_.hands.size() == max_hands) problem_.hands.erase(problem_.hands.begin() + 1);
            problem_.hands.push_back(losers.front());
            const Attempt attempt = search(track);
            if (!attempt.won) break;
            track = attempt.track;
        }
        return verified(best, false, max_survivors);
    }

    std::vector<InputNoise> losing_hands(const level::InputTrack& track) {
        options_.report({"trying unsteady copies", tries_, 1});
        const std::vector<InputNoise> hands = unsteady_hands(seeds_.next());
        std::array<bool, unsteady_count> wins{};
        pool_.run(hands.size(), [&](std::size_t i, sim::Simulation& simulation) {
            simulation.restore(pool_.start_snapshot());
            const int last_tick = hands[i].tick_for(deadline_for(track));
            play_unless_stopped(options_.stop, simulation, hands[i].apply(track, 0, last_tick), last_tick);
            wins.at(i) = options_.aim.is_met(simulation);
        });
        std::vector<InputNoise> losers;
        for (std::size_t i = 0; i < hands.size(); ++i) {
            if (!wins.at(i)) losers.push_back(hands[i]);
        }
        return losers;
    }

    static int deadline_for(const level::InputTrack& track) {
        return sim::time_limit_for(level::Outcome::won, track.last_tick());
    }

    // An old solution keeps its tilts.
    level::InputTrack shortened(const level::InputTrack& track) {
        if (!options_.shortens) return track;
        options_.report({"shortening", tries_, 1});
        return prune_track(track, options_.old_solution ? Pruning::actions : Pruning::holds_and_keys,
                           problem_, pool_)
            .track;
    }

    Solution verified(const level::InputTrack& track, bool is_enough,
                      std::optional<int> survivors = {}) const {
        const bool should_win = is_enough || survivors;
        const int last_tick = should_win ? deadline_for(track) : track.last_tick();
        sim::Simulation simulation(pool_.level(),
                                   {.threads = std::min(options_.jobs, default_thread_count())});
        sim::Recording recording(simulation);
        sim::play_until(simulation, track, last_tick, [&](const level::TickInput& input) {
            recording.add(input, simulation);
            return true;
        });
        level::RecordedRun run = recording.to_run(simulation);
        run.track.keys = without_redundant_keys(track).keys;
        run.checkpoints.tilt_digest = level::digest_of(run.track);
        if (survivors) run.within_ticks = std::max(run.within_ticks, last_tick);
        const bool won = simulation.outcome() == level::Outcome::won;
        return {is_enough && options_.aim.is_met(simulation),
                std::move(run),
                simulation.ticks(),
                simulation.rules().progress(),
                won ? sim::medals_earned(pool_.level(), sim::score_of(simulation)) : sim::Medals(),
                simulation.machines().state().stars_taken(),
                survivors,
                tries_,
                effort_};
    }

    const SolveOptions& options_;
    NavGrid nav_grid_;
    SimulationPool pool_;
    Problem problem_;
    Rng seeds_;
    int tries_ = 0;
    double effort_ = 0;
};

}  // namespace

Solution solve(const level::Level& level, const SolveOptions& options) {
    return SolutionSearch(level, options).find_solution();
}

}  // namespace slosh::qa
