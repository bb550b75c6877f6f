#include "qa/search/search_model.h"

#include "qa/search/coarse_level.h"

#include <utility>

namespace slosh::qa {

SearchModel::SearchModel(const Problem& problem, level::Level level, const HeuristicSettings& settings)
    : problem_(problem),
      pool_(std::move(level), problem.jobs),
      heuristic_(pool_.first(), problem.nav_grid, problem.routes, problem.aim, settings),
      work_per_tick_(work_per_tick(pool_.level())) {}

SearchState SearchModel::start() {
    pool_.first().restore(pool_.start_snapshot());
    return {std::vector(problem_.hands.size(), pool_.start_snapshot()),
            heuristic_.evaluate(pool_.first(), 0)};
}

std::optional<SearchState> SearchModel::play(const SearchState& from, const level::InputTrack& track,
                                             int last_tick, sim::Simulation& simulation) {
    SearchState state{{}, {}, true};
    float costs = 0;
    for (std::size_t i = 0; i < problem_.hands.size(); ++i) {
        const InputNoise& hand = problem_.hands[i];
        simulation.restore(from.snapshots[i]);
        const int first = simulation.ticks();
        const int last = hand.tick_for(last_tick);
        const bool has_finished =
            play_unless_stopped(problem_.stop, simulation, hand.apply(track, first, last), last);
        ticks_ += simulation.ticks() - first;
        if (!has_finished || problem_.aim.is_missed(simulation)) return std::nullopt;
        state.snapshots.push_back(simulation.snapshot());
        if (simulation.outcome() == level::Outcome::won) continue;
        Evaluation evaluation = heuristic_.evaluate(simulation, from.evaluation.subgoals_reached);
        costs += evaluation.cost;
        if (std::exchange(state.won, false) || evaluation.cost > state.evaluation.cost)
            state.evaluation = std::move(evaluation);
    }
    state.evaluation.cost = (state.evaluation.cost + costs / static_cast<float>(problem_.hands.size())) / 2;
    if (state.won) state.evaluation.goal_fill = 1;
    return state;
}

}  // namespace slosh::qa
