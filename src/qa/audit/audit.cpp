#include "slosh/qa/audit/audit.h"

#include "qa/audit/blind_play.h"
#include "qa/audit/needless_parts.h"
#include "qa/audit/stuck_particles.h"
#include "qa/search/simulation_pool.h"
#include "qa/search/track_edits.h"
#include "slosh/qa/search/input_noise.h"
#include "slosh/qa/search/solve.h"
#include "slosh/sim/input/steering.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

constexpr int ticks_between_leak_checks = physics::ticks_per_second / 2;

/// One run of the audit: its input, and then its results.
struct Trial {
    enum class Kind : std::uint8_t { solution, unsteady, idle, held, blind, medal_run };

    Kind kind;
    level::InputTrack track;
    int last_tick = 0;
    std::string description{};

    level::Outcome outcome = level::Outcome::playing;
    int ticks = 0;
    LeakCounts leaks{};
    sim::Medals medals{};
};

std::vector<level::Tilt> tilts_to_hold(const level::Level& level) {
    std::vector<level::Tilt> tilts;
    if (level.max_tilt == 0) return tilts;
    if (level.view == level::View::side) {
        for (int step = 1; 5.0 * (step - 1) < level.max_tilt; ++step) {
            for (const double heading : {1, -1})
                tilts.emplace_back(heading * std::min(5.0 * step, level.max_tilt), 0);
        }
        return tilts;
    }
    const std::array<level::Tilt, 8> directions{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    for (const double thirds : {1, 2, 3}) {
        for (const level::Tilt heading : directions)
            tilts.push_back(heading * (std::min(level.max_tilt, 90.0) * thirds / 3));
    }
    return tilts;
}

// Returns a track that reaches a tilt as fast as the controls allow, and then holds it.
level::InputTrack hold_track(level::Tilt tilt) {
    const double seconds = std::max(std::abs(tilt.x), std::abs(tilt.y)) / sim::Steering::max_rate;
    return {{{0, level::Tilt(0)}, {static_cast<int>(std::ceil(seconds * physics::ticks_per_second)), tilt}}};
}

LeakCounts worst_of(const LeakCounts& a, const LeakCounts& b) {
    return {std::max(a.escaped, b.escaped), std::max(a.buried, b.buried),
            std::max(a.not_finite, b.not_finite), std::max(std::abs(a.missing), std::abs(b.missing))};
}

void run_trial(Trial& trial, sim::Simulation& simulation, const LeakChecker& leak_checker) {
    int drained = 0;
    const auto check_leaks = [&] {
        trial.leaks = worst_of(trial.leaks, leak_checker.count_leaks(simulation, drained));
    };
    sim::play_until(simulation, trial.track, std::max(trial.last_tick, 1), [&](const level::TickInput&) {
        drained += sim::net_loss_in(simulation.events());
        if (simulation.ticks() % ticks_between_leak_checks == 0) check_leaks();
        return true;
    });
    check_leaks();
    trial.outcome = simulation.outcome();
    trial.ticks = simulation.ticks();
    if (trial.outcome == level::Outcome::won)
        trial.medals = sim::medals_earned(simulation.level(), sim::score_of(simulation));
}

int tick_limit_for(const level::Replay& solution) {
    return solution.expect ? solution.expect->within_ticks
                           : std::max(level::test_length_of(solution), level::ticks_in(60));
}

// Runs the stages of one audit.
class Auditor {
public:
    Auditor(const level::Level& level, int jobs, const std::function<void(const std::string&)>& report)
        : pool_(level, jobs), report_(report) {
        audit_.particles = pool_.first().rules().progress().total_at_start();
        audit_.sandbox = level.goals.empty();
        audit_.offered_medals = sim::medals_offered(level);
    }

    Audit run(const level::Replay* solution, std::span<const level::Replay> medal_runs) {
        plan_trials(solution, medal_runs);
        play_trials();
        for (const Trial& trial : trials_) record(trial);
        if (audit_.sandbox) return audit_;
        run_solver();
        int parts = 0;
        audit_.needless_parts = find_needless_parts(pool_.level(), wins_, pool_.threads(), [&] {
            report(fmt::format("{} parts taken out", ++parts));
        });
        return audit_;
    }

private:
    void report(const std::string& text) const {
        if (report_) report_(text);
    }

    int ticks_to_win(const level::Replay* solution) const {
        if (solution == nullptr) return 0;
        sim::Simulation simulation(pool_.level());
        sim::play_until(simulation, solution->track, tick_limit_for(*solution));
        return simulation.outcome() == level::Outcome::won ? simulation.ticks() : 0;
    }

    void plan_trials(const level::Replay* solution, std::span<const level::Replay> medal_runs) {
        const int held_ticks = level::ticks_in(Audit::held_seconds);
        if (solution != nullptr)
            trials_.push_back({Trial::Kind::solution, solution->track, tick_limit_for(*solution)});
        if (!audit_.sandbox || solution == nullptr) trials_.push_back({Trial::Kind::idle, {}, held_ticks});
        if (audit_.sandbox) return;
        if (solution != nullptr) {
            // The hands depend on the solution, so no search for it can have met them.
            for (const InputNoise& hand : unsteady_hands(level::digest_of(solution->track))) {
                const int last_tick = hand.deadline(tick_limit_for(*solution));
                trials_.push_back(
                    {Trial::Kind::unsteady, hand.apply(solution->track, 0, last_tick), last_tick});
            }
        }
        audit_.held_tilts = tilts_to_hold(pool_.level());
        for (const level::Tilt tilt : audit_.held_tilts)
            trials_.push_back({Trial::Kind::held, hold_track(tilt), held_ticks});
        const int blind_ticks =
            std::max(level::ticks_in(Audit::min_blind_seconds), 2 * ticks_to_win(solution));
        for (BlindPlay& play : blind_plays(pool_.first(), blind_ticks, 1))
            trials_.push_back(
                {Trial::Kind::blind, std::move(play.track), blind_ticks, std::move(play.description)});
        for (const level::Replay& run : medal_runs)
            trials_.push_back({Trial::Kind::medal_run, run.track, tick_limit_for(run)});
    }

    void play_trials() {
        const LeakChecker leak_checker(pool_.first());
        const Trial first = trials_.front();
        const auto work = [&](std::size_t job, sim::Simulation& simulation) {
            if (job == 0) {
                audit_.stuck = count_stuck(pool_.level(), first.track, first.last_tick);
            } else {
                simulation.restore(pool_.start_snapshot());
                run_trial(trials_[job - 1], simulation, leak_checker);
            }
        };
        pool_.run(trials_.size() + 1, work, [&](std::size_t job) {
            report(fmt::format("{} of {} runs", job + 1, trials_.size() + 1));
        });
    }

    void record(const Trial& trial) {
        audit_.leaks = worst_of(audit_.leaks, trial.leaks);
        const bool won = trial.outcome == level::Outcome::won;
        const auto top_rate = [&] { return level::max_tilt_rate(trial.track, pool_.level(), trial.ticks); };
        switch (trial.kind) {
            case Trial::Kind::solution:
                audit_.solution = {trial.outcome, trial.ticks, top_rate(), 0,
                                   count_moves(trial.track, trial.ticks)};
                audit_.unearned_medals = audit_.offered_medals & ~trial.medals;
                if (won) wins_.push_back({NeedlessPart::by_solution, trial.track, trial.ticks});
                break;
            case Trial::Kind::unsteady:
                if (won && audit_.solution) ++audit_.solution->survivors;
                break;
            case Trial::Kind::idle: audit_.idle_wins = won && !audit_.sandbox; break;
            case Trial::Kind::held:
                if (won && audit_.held_wins.empty())
                    wins_.push_back({"a held tilt", trial.track, trial.ticks});
                if (won) audit_.held_wins.push_back(trial.track.keys.back().tilt);
                break;
            case Trial::Kind::blind:
                ++audit_.blind_tries;
                if (won && audit_.blind_wins.empty())
                    wins_.push_back({"blind play", trial.track, trial.ticks});
                if (won) audit_.blind_wins.push_back({trial.description, trial.medals});
                break;
            case Trial::Kind::medal_run:
                if (is_playable_rate(top_rate())) audit_.unearned_medals &= ~trial.medals;
        }
    }

    // The solver does not know the idea, so it may find a way round it.
    void run_solver() {
        const Solution found = solve(
            pool_.level(),
            {.jobs = pool_.threads(),
             .report =
                 [&](const SolveProgress& now) { report(fmt::format("{} moves of the solver", now.tries)); },
             .max_effort = Audit::max_solver_effort,
             .shortens = false});
        audit_.solver_wins = found.found;
        audit_.solver_effort = std::min(found.effort, Audit::max_solver_effort);
        if (found.found) wins_.push_back({"the solver", found.run.track, found.ticks});
    }

    SimulationPool pool_;
    const std::function<void(const std::string&)>& report_;
    std::vector<Trial> trials_;
    std::vector<KnownWin> wins_;
    Audit audit_;
};

}  // namespace

int count_moves(const level::InputTrack& track, int last_tick) {
    constexpr double min_swing = 4;
    constexpr double max_swing = 90;
    constexpr int min_pause = physics::ticks_per_second / 2;
    int moves = 0;
    level::Tilt swing(0);
    level::Tilt last(0);
    int pause_ticks = 0;
    const auto end_swing = [&] {
        const double size = std::max(std::abs(swing.x), std::abs(swing.y));
        moves += size < min_swing ? 0 : static_cast<int>(std::ceil(size / max_swing - 1e-6));
        swing = level::Tilt(0);
    };
    for (int tick = 0; tick < last_tick; ++tick) {
        const level::Tilt step = track.tilt_at(tick) - last;
        last += step;
        pause_ticks = glm::length(step) < 1e-6 ? pause_ticks + 1 : 0;
        // A swing ends at a pause, or where its direction changes by over 45 degrees.
        if (pause_ticks == min_pause ||
            (pause_ticks == 0 && glm::dot(step, swing) < std::abs(cross(step, swing))))
            end_swing();
        swing += step;
    }
    end_swing();
    return moves + static_cast<int>(actions_in(truncated(track, last_tick)).size());
}

std::string NeedlessPart::describe() const {
    return fmt::format("{} wins without {}", player, part);
}

sim::Medals Audit::blind_medals() const {
    sim::Medals medals;
    for (const BlindWin& win : blind_wins) medals |= win.medals;
    return medals;
}

const Audit::BlindWin* Audit::perfect_blind_win() const {
    const auto found = std::find_if(blind_wins.begin(), blind_wins.end(),
                                    [&](const BlindWin& win) { return win.medals == offered_medals; });
    return found == blind_wins.end() || offered_medals.none() ? nullptr : &*found;
}

double Audit::difficulty() const {
    if (!solution || !wins()) return 0;
    const auto ways_round =
        std::count_if(needless_parts.begin(), needless_parts.end(),
                      [](const NeedlessPart& part) { return part.player != NeedlessPart::by_solution; });
    const double length = solution->moves + level::seconds_in(solution->ticks) / 4;
    const double precision = 5 * (1 - static_cast<double>(solution->survivors) / unsteady_count);
    const double depth = 5 * (1 - blind_share()) + 0.3 * std::sqrt(solver_effort) + (ways_round > 0 ? 0 : 2);
    return length + precision + depth;
}

bool Audit::is_playable() const {
    return solution && is_playable_rate(solution->top_rate);
}

std::vector<std::string> Audit::faults() const {
    std::vector<std::string> faults;
    if (!sandbox && !solution) faults.emplace_back("it has no solution, which is a winning replay beside it");
    if (!sandbox && solution && !wins()) {
        faults.push_back(fmt::format("its solution does not win: it is {} at {:.2f} s",
                                     level::name_of(solution->outcome), level::seconds_in(solution->ticks)));
    }
    if (solution && !is_playable()) {
        faults.push_back(fmt::format("its solution turns at {:.0f}° a second, and the controls at {:.0f}°",
                                     solution->top_rate, sim::Steering::max_rate));
    }
    if (idle_wins) faults.emplace_back("doing nothing wins");
    if (wins() && solution->survivors < min_survivors) {
        faults.push_back(fmt::format("only {} of {} unsteady copies win, and {} should", solution->survivors,
                                     unsteady_count, min_survivors));
    }
    if (leaked() > 0) faults.push_back("particles leak: " + leaks.describe());
    if (stuck > 0) faults.push_back(fmt::format("stuck particles: {}", stuck));
    return faults;
}

Audit audit_level(const level::Level& level, const level::Replay* solution, int jobs,
                  const std::function<void(const std::string&)>& report,
                  std::span<const level::Replay> medal_runs) {
    return Auditor(level, jobs, report).run(solution, medal_runs);
}

}  // namespace slosh::qa
