#include "qa/search/restarting_search.h"

#include "qa/search/moves.h"

namespace slosh::qa {
namespace {

constexpr int first_patience = 200;  // A search has stalled after this many tries with no gain.
constexpr int added_patience = 50;
constexpr float wasteful_loss = 0.6f;         // As a fraction of the spare liquid.
constexpr float loss_weight_increase = 1.5f;  // Scales the loss weight after a wasteful search stalls.
constexpr float loss_weight_decrease = 0.6f;  // Scales it after any other search stalls.

}  // namespace

RestartingSearch::RestartingSearch(const Problem& problem, const level::InputTrack& start, std::uint64_t seed)
    : model_(problem, problem.level),
      seeds_(seed),
      search_(std::make_unique<GuidedSearch>(model_, seeds_.next())) {
    best_ = {search_->best_track(), search_->best_evaluation()};
    if (!start.keys.empty() && start.commands.empty()) search_->seed_with(start);
}

void RestartingSearch::advance() {
    const bool has_tried = search_->has_won() || search_->advance();
    if (Attempt attempt{search_->best_track(), search_->best_evaluation(), search_->has_won()};
        attempt.is_nearer_than(best_))
        best_ = std::move(attempt);
    if (!best_.won &&
        (!has_tried || search_->tries_without_gain() >= first_patience + added_patience * stalls_))
        restart();
}

// Lost liquid costs more from now on if the search ran out of it, and less otherwise. The new search
// continues from the best node only if the last made progress.
void RestartingSearch::restart() {
    model_.heuristic().set_seeks_triggers(stalls_++ % 3 != 1);
    const bool wasteful = search_->best_evaluation().spare_lost > wasteful_loss;
    model_.heuristic().scale_loss_weight(wasteful ? loss_weight_increase : loss_weight_decrease);
    level::InputTrack start =
        wasteful || !search_->has_gained() ? level::InputTrack() : search_->best_track();
    if (start.keys.empty() && model_.level().view == level::View::side)
        start = random_plan(model_.level(), seeds_);
    earlier_tries_ += search_->tries();
    search_ = std::make_unique<GuidedSearch>(model_, seeds_.next());
    if (!start.keys.empty()) search_->seed_with(start);
}

}  // namespace slosh::qa
