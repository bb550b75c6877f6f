#include "slosh/qa/audit/audit.h"

#include "qa/audit/stuck_particles.h"
#include "qa/search/simulation_pool.h"
#include "slosh/qa/search/input_noise.h"
#include "slosh/sim/input/steering.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

constexpr int ticks_between_leak_checks = physics::ticks_per_second / 2;

/// One run of the audit: its input, and then its results.
struct Trial {
    level::InputTrack track;
    int last_tick = 0;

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

// Digging is one move until the spade pauses.
int count_actions(const level::InputTrack& track, int last_tick) {
    constexpr int min_pause = physics::ticks_per_second / 2;
    int actions = 0;
    int last_dig = -min_pause;
    for (const auto& [tick, command] : track.commands) {
        if (tick >= last_tick) break;
        const auto* const press = std::get_if<level::Press>(&command);
        const bool begins_dig =
            std::holds_alternative<level::Dig>(command) && tick - std::exchange(last_dig, tick) >= min_pause;
        actions +=
            begins_dig || std::holds_alternative<level::Cut>(command) || (press != nullptr && press->is_down)
                ? 1
                : 0;
    }
    return actions;
}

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
    return moves + count_actions(track, last_tick);
}

double Audit::difficulty() const {
    return wins() ? solution->moves + level::seconds_in(solution->ticks) / 4 : 0;
}

bool Audit::is_playable() const {
    return solution && solution->top_rate <= sim::Steering::max_rate + 1e-6;
}

std::vector<std::string> Audit::faults() const {
    std::vector<std::string> faults;
    if (!sandbox && !solution) faults.emplace_back("it has no solution");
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
                  const std::function<void(std::size_t, std::size_t)>& report,
                  std::span<const level::Replay> medal_runs) {
    SimulationPool pool(level, jobs);
    const LeakChecker leak_checker(pool.first());
    Audit audit;
    audit.particles = pool.first().rules().progress().total_at_start();
    audit.sandbox = level.goals.empty();
    if (!audit.sandbox) audit.held_tilts = tilts_to_hold(level);

    // The trials are, in order: the solution, its unsteady copies, no input, the held tilts and the medal
    // runs.
    const int held_ticks = level::ticks_in(Audit::held_seconds);
    std::vector<Trial> trials;
    if (solution != nullptr) trials.push_back({solution->track, tick_limit_for(*solution)});
    if (solution != nullptr && !audit.sandbox) {
        for (const InputNoise& noise : unsteady_noises())
            trials.push_back({noise.apply(solution->track), noise.deadline(tick_limit_for(*solution))});
    }
    const std::size_t idle_trial = trials.size();
    if (!audit.sandbox || solution == nullptr) trials.push_back({{}, held_ticks});
    for (const level::Tilt tilt : audit.held_tilts) trials.push_back({hold_track(tilt), held_ticks});

    const std::size_t first_medal_trial = trials.size();
    for (const level::Replay& run : medal_runs) trials.push_back({run.track, tick_limit_for(run)});

    const Trial first = trials.front();
    const auto work = [&](std::size_t job, sim::Simulation& simulation) {
        if (job == 0) {
            audit.stuck = count_stuck(level, first.track, first.last_tick);
        } else {
            simulation.restore(pool.start_snapshot());
            run_trial(trials[job - 1], simulation, leak_checker);
        }
    };
    pool.run(trials.size() + 1, work, [&](std::size_t job) {
        if (report) report(job + 1, trials.size() + 1);
    });

    const auto won = [](const Trial& trial) { return trial.outcome == level::Outcome::won; };
    for (const Trial& trial : trials) audit.leaks = worst_of(audit.leaks, trial.leaks);
    if (solution != nullptr) {
        const std::span<const Trial> copies = std::span(trials).subspan(1, idle_trial - 1);
        audit.solution = {trials[0].outcome, trials[0].ticks,
                          level::max_tilt_rate(solution->track, level, trials[0].ticks),
                          static_cast<int>(std::count_if(copies.begin(), copies.end(), won)),
                          count_moves(solution->track, trials[0].ticks)};
        audit.unearned_medals = sim::medals_offered(level) & ~trials[0].medals;
    }
    for (const Trial& run : std::span(trials).subspan(first_medal_trial)) {
        if (level::max_tilt_rate(run.track, level, run.ticks) <= sim::Steering::max_rate + 1e-6)
            audit.unearned_medals &= ~run.medals;
    }
    audit.idle_wins = !audit.sandbox && won(trials[idle_trial]);
    for (std::size_t i = 0; i < audit.held_tilts.size(); ++i) {
        if (won(trials[idle_trial + 1 + i])) audit.held_wins.push_back(audit.held_tilts[i]);
    }
    return audit;
}

}  // namespace slosh::qa
