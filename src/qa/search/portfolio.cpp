#include "qa/search/portfolio.h"

#include "qa/search/pruning.h"
#include "qa/search/track_edits.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace slosh::qa {
namespace {

// The coarse runs take these in turn, as some levels cannot be won with large particles.
constexpr std::array coarse_particles{260, 450, 300, 700, 1100, 340, 280};
constexpr std::array feature_cells{3.0f, 2.0f};  // In move lengths.
constexpr double coarse_run_ticks = 30'000;
constexpr std::size_t max_local_searches = 5;
constexpr float local_patience = 4;  // In tries.

// The searches share the work in these proportions.
constexpr double maze_share = 2;    // For the guided search, in a maze.
constexpr double guided_share = 1;  // For it elsewhere. This shrinks each time that it stalls.
constexpr double coarse_share = 2;
constexpr double tracking_share = 8;
constexpr double local_share = 0.7;
constexpr double exact_share = 1;

// Returns 1, 1, 2, 1, 1, 2, 4, and so on. A novelty search mostly wins soon or not at all, and this is the
// best series of restarts when its luck is unknown (Luby, Sinclair and Zuckerman 1993).
unsigned luby_term(unsigned index) {
    unsigned position = index + 1;
    while (!std::has_single_bit(position + 1)) position -= std::bit_floor(position) - 1;
    return (position + 1) / 2;
}

// In a maze the heuristic knows all that matters.
bool is_maze(const level::Level& level) {
    return level.view == level::View::top && !level.flood && level.goals.size() == 1 &&
           level.bodies.empty() && level.zones.empty() && !level.has_actions();
}

// A track deserves tries while it is near a win and still gains. A new one comes first.
float rank_of(const LocalSearch& search, float move_length) {
    if (search.tries() == 0) return 0;
    return (search.best().evaluation.cost + move_length) *
           (local_patience + static_cast<float>(search.tries_without_gain()));
}

}  // namespace

Portfolio::CoarseRun::CoarseRun(const Problem& problem, unsigned index, std::uint64_t seed)
    : model(problem, coarsened(problem.level, coarse_particles.at(index % coarse_particles.size())),
            {feature_cells.at(index % feature_cells.size()), index % 3 != 1}),
      search(model, seed),
      max_work(coarse_run_ticks * luby_term(index) * work_per_tick(model.level()) *
               static_cast<double>(problem.hands.size())) {}

Portfolio::Portfolio(const Problem& problem, level::InputTrack start, std::uint64_t seed)
    : problem_(problem),
      start_(std::move(start)),
      seeds_(seed),
      model_(problem, problem.level),
      exact_(model_, seeds_.next()),
      best_(exact_.best()) {
    if (!start_.keys.empty()) locals_.emplace_back(model_, start_, seeds_.next());
}

double Portfolio::share_of(Turn turn) const {
    switch (turn) {
        case tracking: return tracking_ ? tracking_share : 0;
        case local: return locals_.empty() ? 0 : local_share;
        case guided:
            return is_maze(problem_.level) ? maze_share
                                           : guided_share / (guided_ ? 1 + guided_->stalls() : 1);
        case coarse: return tracking_ ? 0 : coarse_share;
        case exact: break;
    }
    if (!locals_.empty()) return exact_share;
    return coarse_runs_ > coarse_particles.size() ? exact_share / 2 : 0;
}

void Portfolio::advance() {
    Turn turn = tracking_ ? tracking : coarse;
    for (const Turn other : {exact, guided, local}) {
        if (share_of(other) > 0 && used_.at(other) <= used_.at(turn)) turn = other;
    }
    // A search that has had to wait saves nothing up.
    for (double& used : used_) used = std::max(used, used_.at(turn));
    if (!locals_.empty() && locals_.back().tries() == 0) turn = local;
    const double share = share_of(turn);
    const double work_before = work();
    switch (turn) {
        case tracking: advance_tracking(); break;
        case local: advance_local(); break;
        case guided: advance_guided(); break;
        case coarse: advance_coarse(); break;
        case exact: advance_exact();
    }
    used_.at(turn) += (work() - work_before + 1) / share;
}

void Portfolio::advance_tracking() {
    for (Position& position : tracking_->advance()) {
        ++tries_;
        offer({position.track, position.state.evaluation, position.state.won});
        if (!position.state.won) exact_.add_position(std::move(position));
    }
    if (!tracking_->is_stalled()) return;
    locals_.emplace_back(model_, tracking_->best_track(), seeds_.next());
    tracking_.reset();
}

void Portfolio::advance_local() {
    const float move_length = problem_.nav_grid.move_length();
    const auto is_before = [&](const LocalSearch& a, const LocalSearch& b) {
        return rank_of(a, move_length) < rank_of(b, move_length);
    };
    LocalSearch& search = *std::min_element(locals_.begin(), locals_.end(), is_before);
    const int tries_before = search.tries();
    const bool has_changed = search.advance();
    tries_ += search.tries() - tries_before;
    offer(search.best());
    for (int i = 1; i < std::ssize(search.states()) && has_changed && !best_.won; ++i)
        exact_.add_position({truncated(search.best().track, i * sample_ticks), *search.states()[i]});
    if (locals_.size() > max_local_searches)
        locals_.erase(std::max_element(locals_.begin(), locals_.end(), is_before));
}

void Portfolio::advance_guided() {
    if (!guided_) guided_ = std::make_unique<RestartingSearch>(problem_, start_, seeds_.next());
    guided_->advance();
    offer(guided_->best());
}

void Portfolio::advance_coarse() {
    if (!coarse_) {
        coarse_ = std::make_unique<CoarseRun>(problem_, coarse_runs_++, seeds_.next());
        if (!start_.keys.empty()) coarse_->search.seed_with(start_);
    }
    auto& [model, search, max_work] = *coarse_;
    const int tries_before = search.tries();
    const std::optional<level::InputTrack> win = search.advance();
    tries_ += search.tries() - tries_before;
    goal_fill_ = std::max(goal_fill_, search.best().evaluation.goal_fill);
    if (!win && model.work() < max_work) return;
    if (win) {
        // A novelty search wanders, and its detours would only add errors.
        const PrunedTrack pruned = problem_.hands.size() == 1
                                       ? prune_track(*win, Pruning::holds, problem_, model.pool())
                                       : PrunedTrack{*win, 0};
        earlier_coarse_work_ += pruned.work;
        tracking_ = std::make_unique<TrackingSearch>(model_, model, pruned.track, seeds_.next());
    }
    // Later wins of one run would begin like its first, and so fail in the same way.
    earlier_coarse_work_ += model.work();
    coarse_.reset();
}

void Portfolio::advance_exact() {
    const int tries_before = exact_.tries();
    const std::optional<level::InputTrack> win = exact_.advance();
    tries_ += exact_.tries() - tries_before;
    offer(win ? Attempt{*win, {}, true} : exact_.best());
}

void Portfolio::offer(const Attempt& attempt) {
    goal_fill_ = std::max(goal_fill_, attempt.evaluation.goal_fill);
    if (attempt.is_nearer_than(best_)) best_ = attempt;
}

double Portfolio::work() const {
    return model_.work() + (guided_ ? guided_->work() : 0) + earlier_coarse_work_ +
           (coarse_ ? coarse_->model.work() : 0);
}

}  // namespace slosh::qa
