#include "slosh/qa/audit.h"

#include "rig.h"
#include "slosh/game/steering.h"
#include "slosh/qa/hands.h"
#include "stuck.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int ticks_between_inspections = ticks_per_second / 2;

/// One run of the audit: its input, and then its results.
struct Trial {
    Script script;
    int last_tick = 0;

    Outcome outcome = Outcome::playing;
    int ticks = 0;
    Findings leaks{};
    Medals medals{};
};

std::vector<Tilt> tilts_to_hold(const Level& level) {
    std::vector<Tilt> tilts;
    if (level.max_tilt == 0) return tilts;
    if (level.view == View::side) {
        for (int step = 1; 5.0 * (step - 1) < level.max_tilt; ++step) {
            for (const double way : {1, -1})
                tilts.emplace_back(way * std::min(5.0 * step, level.max_tilt), 0);
        }
        return tilts;
    }
    const std::array<Tilt, 8> ways{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    for (const double thirds : {1, 2, 3}) {
        for (const Tilt way : ways) tilts.push_back(way * (std::min(level.max_tilt, 90.0) * thirds / 3));
    }
    return tilts;
}

// Returns a track that reaches a tilt as fast as the controls allow, and then holds it.
Script holding(Tilt tilt) {
    const double seconds = std::max(std::abs(tilt.x), std::abs(tilt.y)) / Steering::top_rate;
    return {{{0, Tilt(0)}, {static_cast<int>(std::ceil(seconds * ticks_per_second)), tilt}}};
}

Findings worst_of(const Findings& a, const Findings& b) {
    return {std::max(a.escaped, b.escaped), std::max(a.buried, b.buried),
            std::max(a.not_finite, b.not_finite), std::max(std::abs(a.missing), std::abs(b.missing))};
}

void play(Trial& trial, Simulation& simulation, const Inspector& inspector) {
    int drained = 0;
    for (bool over = false; !over;) {
        drained += net_loss_in(simulation.tick(trial.script.at(simulation.ticks())));
        over = simulation.ticks() >= trial.last_tick || simulation.outcome() != Outcome::playing;
        if (over || simulation.ticks() % ticks_between_inspections == 0)
            trial.leaks = worst_of(trial.leaks, inspector.inspect(simulation, drained));
    }
    trial.outcome = simulation.outcome();
    trial.ticks = simulation.ticks();
    if (trial.outcome == Outcome::won) trial.medals = medals_earned(simulation.level(), score_of(simulation));
}

int time_for(const Replay& solution) {
    return solution.expect ? solution.expect->within_ticks : std::max(last_tick_of(solution), ticks_in(60));
}

}  // namespace

int moves_in(const Script& script, int last_tick) {
    constexpr double least_swing = 4;
    constexpr double longest_swing = 90;
    constexpr int least_rest = ticks_per_second / 2;
    int moves = 0;
    Tilt swing(0);
    Tilt last(0);
    int rest = 0;
    const auto end_swing = [&] {
        const double size = std::max(std::abs(swing.x), std::abs(swing.y));
        moves += size < least_swing ? 0 : static_cast<int>(std::ceil(size / longest_swing - 1e-6));
        swing = Tilt(0);
    };
    for (int tick = 0; tick < last_tick; ++tick) {
        const Tilt step = script.at(tick) - last;
        last += step;
        rest = glm::length(step) < 1e-6 ? rest + 1 : 0;
        // A swing ends at a pause, or where its direction changes by over 45 degrees.
        if (rest == least_rest || (rest == 0 && glm::dot(step, swing) < std::abs(cross(step, swing))))
            end_swing();
        swing += step;
    }
    end_swing();
    return moves;
}

double Audit::difficulty() const {
    return wins() ? solution->moves + seconds_in(solution->ticks) / 4 : 0;
}

bool Audit::is_playable() const {
    return solution && solution->top_rate <= Steering::top_rate + 1e-6;
}

std::vector<std::string> Audit::faults() const {
    std::vector<std::string> faults;
    if (!sandbox && !solution) faults.emplace_back("it has no solution");
    if (!sandbox && solution && !wins()) {
        faults.push_back(fmt::format("its solution does not win: it is {} at {:.2f} s",
                                     name_of(solution->outcome), seconds_in(solution->ticks)));
    }
    if (solution && !is_playable()) {
        faults.push_back(fmt::format("its solution turns at {:.0f}° a second, and the controls at {:.0f}°",
                                     solution->top_rate, Steering::top_rate));
    }
    if (idle_wins) faults.emplace_back("doing nothing wins");
    if (wins() && solution->survivors < fewest_survivors) {
        faults.push_back(fmt::format("only {} of {} unsteady copies win, and {} should", solution->survivors,
                                     unsteady_count, fewest_survivors));
    }
    if (leaked() > 0) faults.push_back("particles leak: " + leaks.describe());
    if (stuck > 0) faults.push_back(fmt::format("stuck particles: {}", stuck));
    return faults;
}

Audit audit_level(const Level& level, const Replay* solution, int jobs,
                  const std::function<void(std::size_t, std::size_t)>& report,
                  std::span<const Replay> medal_runs) {
    Rig rig(level, jobs);
    const Inspector inspector(rig.first());
    Audit audit;
    audit.particles = rig.first().rules().tally().all_at_start();
    audit.sandbox = level.goals.empty();
    if (!audit.sandbox) audit.held = tilts_to_hold(level);

    // The trials are, in order: the solution, its unsteady copies, no input, the held tilts and the medal
    // runs.
    const int held_ticks = ticks_in(Audit::held_seconds);
    std::vector<Trial> trials;
    if (solution != nullptr) trials.push_back({solution->script, time_for(*solution)});
    if (solution != nullptr && !audit.sandbox) {
        for (const Hand& hand : unsteady_hands())
            trials.push_back({hand.copy(solution->script), hand.deadline(time_for(*solution))});
    }
    const std::size_t idle = trials.size();
    if (!audit.sandbox || solution == nullptr) trials.push_back({{}, held_ticks});
    for (const Tilt tilt : audit.held) trials.push_back({holding(tilt), held_ticks});

    const std::size_t for_medals = trials.size();
    for (const Replay& run : medal_runs) trials.push_back({run.script, time_for(run)});

    const Trial first = trials.front();
    const auto work = [&](std::size_t job, Simulation& simulation) {
        if (job == 0) {
            audit.stuck = count_stuck(level, first.script, first.last_tick);
        } else {
            simulation.restore(rig.start());
            play(trials[job - 1], simulation, inspector);
        }
    };
    rig.run(trials.size() + 1, work, [&](std::size_t job) {
        if (report) report(job + 1, trials.size() + 1);
    });

    const auto won = [](const Trial& trial) { return trial.outcome == Outcome::won; };
    for (const Trial& trial : trials) audit.leaks = worst_of(audit.leaks, trial.leaks);
    if (solution != nullptr) {
        const std::span<const Trial> copies = std::span(trials).subspan(1, idle - 1);
        audit.solution = {trials[0].outcome, trials[0].ticks,
                          top_rate_of(solution->script, level, trials[0].ticks),
                          static_cast<int>(std::count_if(copies.begin(), copies.end(), won)),
                          moves_in(solution->script, trials[0].ticks)};
        audit.unearned = medals_offered(level) & ~trials[0].medals;
    }
    for (const Trial& run : std::span(trials).subspan(for_medals)) {
        if (top_rate_of(run.script, level, run.ticks) <= Steering::top_rate + 1e-6)
            audit.unearned &= ~run.medals;
    }
    audit.idle_wins = !audit.sandbox && won(trials[idle]);
    for (std::size_t i = 0; i < audit.held.size(); ++i) {
        if (won(trials[idle + 1 + i])) audit.held_wins.push_back(audit.held[i]);
    }
    return audit;
}

}  // namespace slosh
