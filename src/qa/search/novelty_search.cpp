#include "qa/search/novelty_search.h"

#include "qa/search/actions.h"
#include "qa/search/moves.h"
#include "qa/search/track_edits.h"

#include <algorithm>
#include <utility>

namespace slosh::qa {
namespace {

constexpr int samples_in_round = 3;
constexpr int max_hold_samples = 24;
constexpr int min_hold_ticks = 18;
// A hold ends after this many samples with nothing new. One that is like the last counts for less, or honey
// would never reach the next cell.
constexpr float hold_patience = 4.5f;
constexpr std::uint64_t patient_tries = 4;  // One hold in so many goes on three times as long.
constexpr float like_sample = 0.5f;
constexpr float min_filling = 0.002f;  // In one sample.
constexpr float rest_speed = 0.1f;     // In move lengths a second.

// A cell or a stage starts as if it had had this many tries.
constexpr float cell_prior = 3;
constexpr float stage_prior = 16;

constexpr std::array greeds{0.5f, 3.0f, 12.0f};
constexpr float loss_weight = 2;
constexpr float speed_weight = 0.2f;  // A state at rest is easier to reach again.

// These are in move lengths.
constexpr float min_gain = 0.2f;
constexpr float second_cost = 0.1f;
constexpr float key_cost = 0.02f;

constexpr float tries_kept = 0.7f;  // A cell that has a better state deserves more tries.
constexpr std::size_t max_archive_bytes = 256U << 20U;

// This is close to the exponential, which would not give the same bits on every machine.
float growth_of(float rate) {
    return square(square(square(1 + rate / 8)));
}

}  // namespace

NoveltySearch::NoveltySearch(SearchModel& model, std::uint64_t seed)
    : model_(model),
      rng_(seed),
      max_cells_(max_archive_bytes / model.pool().start_snapshot().size() / model.problem().hands.size() +
                 1) {
    Node root{{{{0, level::Tilt(0)}}}, model.start()};
    best_ = {root.track, root.state.evaluation};
    add(std::move(root));
}

void NoveltySearch::seed_with(const level::InputTrack& track) {
    std::optional<SearchState> state = model_.start();
    for (int tick = sample_ticks; tick <= std::min(track.last_tick() + 4 * sample_ticks, max_game_ticks);
         tick += sample_ticks) {
        state = model_.play(*state, track, tick, model_.pool().first());
        if (!state || state->won) return;
        add({truncated(track, tick), *state});
    }
}

std::optional<level::InputTrack> NoveltySearch::advance() {
    // Rounds start small, as an easy level would waste a wide one. They grow, so a hard level uses all cores.
    while (std::ssize(running_) < std::clamp(tries_ / 40 * 4, 8, 32)) running_.push_back(choose_try());
    // The new tries start first, as their ramps may be long.
    model_.pool().run(running_.size(), [&](std::size_t i, sim::Simulation& simulation) {
        run(running_[running_.size() - 1 - i], simulation);
    });
    std::optional<level::InputTrack> win;
    for (Try& attempt : running_) {
        for (Node& node : std::exchange(attempt.found, {})) {
            if (!node.state.won) {
                add(std::move(node));
            } else if (!win || node.track.last_tick() < win->last_tick()) {
                win = std::move(node.track);
            }
        }
    }
    std::erase_if(running_, [](const Try& attempt) { return !attempt.state; });
    return win;
}

NoveltySearch::Try NoveltySearch::choose_try() {
    const Heuristic& heuristic = model_.heuristic();
    const float greed = greeds.at(tries_++ % greeds.size());
    const auto rank_of = [&](const Cell& cell) {
        const Evaluation& evaluation = cell.node->state.evaluation;
        const float badness =
            greed * (evaluation.cost - best_.evaluation.cost) / heuristic.start_cost() +
            loss_weight * evaluation.spare_lost +
            speed_weight * std::min(evaluation.features.top_speed / heuristic.move_length(), 2.0f);
        return (cell_prior + cell.tries) * (stage_prior + stage_tries_[cell.stage]) * growth_of(badness);
    };
    Cell* chosen = &cells_.front();
    float lowest = rank_of(*chosen);
    for (Cell& cell : cells_) {
        const float rank = rank_of(cell);
        if (rank < lowest) std::tie(chosen, lowest) = std::pair(&cell, rank);
    }
    ++stage_tries_[chosen->stage];
    for (Cell& cell : cells_) cell.tries += cell.node == chosen->node ? 1.0f : 0;
    return {chosen->node, chosen->node->tries++};
}

level::InputTrack NoveltySearch::with_random_move(const Try& attempt, sim::Simulation& simulation) const {
    const Node& from = *attempt.from;
    Rng rng(from.seed + attempt.index + 1);
    level::InputTrack track = from.track;
    const level::InputTrack::Key start = track.keys.back();
    bool acts = false;
    if (model_.level().has_actions()) {
        simulation.restore(from.state.snapshots.front());
        acts = add_random_action(track, simulation, model_.heuristic(), from.state.evaluation, rng);
    }
    if (!acts || rng.index_below(2) == 0)
        track.keys.push_back(
            propose_hold(model_.level(), start, from.state.evaluation, attempt.index, from.seed, rng));
    // The move ends after the ramp and the action, at a random tenth so that its timing varies too.
    const int end = round_up_to_tenth(std::max(track.last_tick(), start.tick + min_hold_ticks)) +
                    ticks_per_tenth * static_cast<int>(rng.index_below(4));
    return truncated(std::move(track), end);
}

void NoveltySearch::run(Try& attempt, sim::Simulation& simulation) const {
    if (attempt.samples == 0) {
        attempt.track = with_random_move(attempt, simulation);
        attempt.state = attempt.from->state;
    }
    // The first sample takes longer, as it has the ramp.
    for (int i = attempt.samples == 0 ? 1 : 0; i < samples_in_round && attempt.state; ++i)
        play_sample(attempt, simulation);
}

// A move is held until the board is at rest, or stops giving the archive anything new.
void NoveltySearch::play_sample(Try& attempt, sim::Simulation& simulation) const {
    std::optional<SearchState>& state = attempt.state;
    if (!state) return;
    const int tick = attempt.track.last_tick() + sample_ticks * attempt.samples++;
    const Evaluation before = state->evaluation;
    state = model_.play(*state, attempt.track, tick, simulation);
    if (!state) return;

    const float move_length = model_.heuristic().move_length();
    const Evaluation& now = state->evaluation;
    const bool is_gaining = now.cost < before.cost - min_gain / 2 * move_length;
    const bool is_waiting =
        now.features.is_freezing || now.goal_fill >= 1 || now.goal_fill > before.goal_fill + min_filling;
    const bool is_like = now.features.is_like(before.features);
    if (!is_waiting) attempt.stale_samples += is_like ? like_sample : 1;
    if (Node node{truncated(attempt.track, tick), *state}; state->won || improves_archive(node)) {
        if (is_gaining || !is_like) attempt.stale_samples = 0;
        attempt.found.push_back(std::move(node));
    }
    const bool is_at_rest = now.features.top_speed < rest_speed * move_length && !is_gaining && !is_waiting;
    const bool is_patient = (attempt.from->seed / 8 + attempt.index) % patient_tries == 0;
    if (state->won || (std::exchange(attempt.is_at_rest, is_at_rest) && is_at_rest) ||
        attempt.samples == max_hold_samples ||
        attempt.stale_samples >= (is_patient ? 3 * hold_patience : hold_patience))
        state.reset();
}

float NoveltySearch::cost_of(const Node& node) const {
    const auto seconds = static_cast<float>(level::seconds_in(node.track.keys.back().tick));
    return node.state.evaluation.cost / model_.heuristic().move_length() + second_cost * seconds +
           key_cost * static_cast<float>(node.track.keys.size());
}

bool NoveltySearch::improves_archive(const Node& node) const {
    const Features& features = node.state.evaluation.features;
    return std::any_of(features.places.begin(), features.places.end(), [&](std::uint64_t place) {
        const auto found = cell_indices_.find({features.stage, place});
        return found == cell_indices_.end() ||
               cost_of(node) < cost_of(*cells_[found->second].node) - min_gain;
    });
}

void NoveltySearch::add(Node node) {
    node.seed = rng_.next();
    const auto shared = std::make_shared<Node>(std::move(node));
    const Evaluation& evaluation = shared->state.evaluation;
    const bool is_best = evaluation.cost < best_.evaluation.cost;
    if (is_best) best_ = {shared->track, evaluation};
    const std::size_t stage =
        stage_indices_.emplace(evaluation.features.stage, stage_indices_.size()).first->second;
    stage_tries_.resize(stage_indices_.size());
    for (const std::uint64_t place : evaluation.features.places) {
        const auto found = cell_indices_.find({evaluation.features.stage, place});
        if (found == cell_indices_.end()) {
            if (cells_.size() >= max_cells_ && !is_best) continue;
            cell_indices_[{evaluation.features.stage, place}] = cells_.size();
            cells_.push_back({shared, stage});
        } else if (Cell& cell = cells_[found->second]; cost_of(*shared) < cost_of(*cell.node) - min_gain) {
            cell.node = shared;
            cell.tries *= tries_kept;
        }
    }
}

}  // namespace slosh::qa
