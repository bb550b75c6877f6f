#include "qa/search/guided_search.h"

#include "qa/search/moves.h"

#include <algorithm>
#include <utility>

namespace slosh::qa {
namespace {

// These penalties make a node less likely to be expanded. They are in move lengths. If the first two are
// higher, too few moves are tried from each node; if lower, the search is slow to leave a dead end.
constexpr float try_penalty = 0.1f;      // For each try from the node.
constexpr float bucket_penalty = 0.05f;  // For each try from its bucket.
constexpr float time_penalty = 0.05f;
constexpr float turn_penalty = 0.05f;

constexpr float loss_discount = 0.8f;  // Taken off the cost of lost liquid, in every second try.
constexpr float hold_chance = 0.15f;   // The chance that a new tilt is held for a few more moves.
constexpr std::size_t max_holds_on_tray = 3;
constexpr std::size_t max_holds_in_tank = 8;  // Pouring takes longer.
constexpr float swing_chance = 0.02f;
constexpr int swing_moves = 40;

constexpr std::size_t max_snapshot_bytes = 512U << 20U;
constexpr std::size_t large_snapshot_bytes = 1U << 19U;  // That is about 20,000 particles.

std::size_t size_of(const std::vector<Bytes>& snapshots) {
    std::size_t size = 0;
    for (const Bytes& state : snapshots) size += state.size();
    return size;
}

}  // namespace

GuidedSearch::GuidedSearch(SearchModel& model, std::uint64_t seed)
    : model_(model), heuristic_(model.heuristic()), rng_(seed) {
    Node root;
    root.state = model.start();
    root.sequence = {can_swing() ? swing_moves : 0, true};
    add_node(std::move(root));
}

void GuidedSearch::seed_with(const level::InputTrack& track) {
    std::size_t parent = 0;
    for (const level::InputTrack::Key& key : std::span(track.keys).subspan(1)) {
        nodes_[parent].tried.push_back(key.tilt);
        Node node = child_of(parent, key);
        simulate_move(node, model_.pool().first());
        if (node.state.snapshots.empty()) return;
        parent = nodes_.size();
        add_node(std::move(node));
    }
}

bool GuidedSearch::advance() {
    // Rounds start small, as an easy level would waste a wide one. They grow, so a hard level uses all cores.
    const int width = std::clamp(tries_ / 100 * 4,
                                 model_.pool().start_snapshot().size() > large_snapshot_bytes ? 2 : 4, 64);
    std::vector<Node> round;
    while (std::ssize(round) < width) {
        std::optional<Node> node = choose_next_node();
        if (!node) break;
        round.push_back(std::move(*node));
    }
    model_.pool().run(round.size(), [&](std::size_t i, sim::Simulation& simulation) {
        simulate_move(round[i], simulation);
    });
    for (Node& node : round) {
        if (!node.state.snapshots.empty()) add_node(std::move(node));
    }
    if (bytes_ > max_snapshot_bytes) evict_worst();
    return !round.empty();
}

GuidedSearch::Node GuidedSearch::child_of(std::size_t parent, const level::InputTrack::Key& key) const {
    Node node;
    node.parent = parent;
    node.key = key;
    node.turns = nodes_[parent].turns + (key.tilt == nodes_[parent].key.tilt ? 0 : 1);
    return node;
}

std::optional<GuidedSearch::Node> GuidedSearch::choose_next_node() {
    for (;;) {
        const auto better = [&](const Node& a, const Node& b) { return rank_of(a) < rank_of(b); };
        const auto from = std::min_element(nodes_.begin(), nodes_.end(), better);
        if (from->exhausted) return std::nullopt;
        ++bucket_tries_[from->bucket];
        // A level with a small tilt limit has few distinct moves, so a proposal may repeat an earlier one.
        for (int repeats = 0; repeats < 20; ++repeats) {
            const int tries = static_cast<int>(from->tried.size()) + repeats;
            const MoveSequence sequence =
                tries == 0 && from->sequence.moves > 0 ? from->sequence : MoveSequence();
            const level::InputTrack::Key key =
                sequence.swings
                    ? swing_move(model_.level(), from->key, from->state.evaluation)
                    : propose_move(model_.level(), from->key, from->state.evaluation, tries, rng_);
            if (std::find(from->tried.begin(), from->tried.end(), key.tilt) != from->tried.end()) continue;
            from->tried.push_back(key.tilt);
            ++tries_;
            Node child = child_of(from - nodes_.begin(), key);
            child.sequence =
                tries == 0 ? MoveSequence{sequence.moves - 1, sequence.swings} : random_sequence();
            return child;
        }
        from->exhausted = true;
    }
}

GuidedSearch::MoveSequence GuidedSearch::random_sequence() {
    const float draw = rng_.uniform(0, 1);
    if (draw < hold_chance)
        return {1 + static_cast<int>(rng_.index_below(
                        model_.level().view == level::View::top ? max_holds_on_tray : max_holds_in_tank)),
                false};
    return can_swing() && draw < hold_chance + swing_chance ? MoveSequence{swing_moves / 2, true}
                                                            : MoveSequence();
}

bool GuidedSearch::can_swing() const {
    return model_.level().view == level::View::side && !model_.level().turns_freely();
}

// Simulates the node's move. The node gets no snapshots if that loses.
void GuidedSearch::simulate_move(Node& node, sim::Simulation& simulation) const {
    const Node& parent = nodes_[node.parent];
    node.state = model_.play(parent.state, {{parent.key, node.key}}, node.key.tick, simulation)
                     .value_or(SearchState());
}

void GuidedSearch::add_node(Node node) {
    node.bucket = buckets_.emplace(node.state.evaluation.bucket, buckets_.size()).first->second;
    bucket_tries_.resize(buckets_.size());
    node.exhausted = node.key.tick > max_game_ticks;
    bytes_ += size_of(node.state.snapshots);
    nodes_.push_back(std::move(node));
    if (nodes_.back().state.evaluation.cost < record_cost_ - heuristic_.move_length()) {
        record_cost_ = nodes_.back().state.evaluation.cost;
        tries_at_record_ = tries_;
    }
    if (!has_won() &&
        (nodes_.back().state.won || nodes_.back().state.evaluation.cost < best_evaluation().cost))
        best_ = nodes_.size() - 1;
}

void GuidedSearch::evict_worst() {
    std::vector<std::pair<float, std::size_t>> order;
    for (std::size_t i = 1; i < nodes_.size(); ++i) order.emplace_back(rank_of(nodes_[i]), i);
    std::sort(order.begin(), order.end(), std::greater<>());
    for (const auto& [rank, i] : order) {
        if (bytes_ < max_snapshot_bytes / 4 * 3) return;
        bytes_ -= size_of(std::exchange(nodes_[i].state.snapshots, {}));
        nodes_[i].exhausted = true;
    }
}

float GuidedSearch::rank_of(const Node& node) const {
    if (node.exhausted) return std::numeric_limits<float>::infinity();
    if (node.sequence.moves > 0 && node.tried.empty()) return 0;
    const float penalties = try_penalty * static_cast<float>(node.tried.size()) +
                            bucket_penalty * static_cast<float>(bucket_tries_[node.bucket]) +
                            time_penalty * static_cast<float>(level::seconds_in(node.key.tick)) +
                            turn_penalty * static_cast<float>(node.turns);
    const float discount = tries_ % 2 == 1 ? loss_discount : 0;
    return node.state.evaluation.cost - discount * node.state.evaluation.loss_cost +
           penalties * heuristic_.move_length();
}

level::InputTrack GuidedSearch::best_track() const {
    level::InputTrack track;
    for (std::size_t node = best_; node != 0; node = nodes_[node].parent)
        track.keys.push_back(nodes_[node].key);
    track.keys.push_back(nodes_.front().key);
    std::reverse(track.keys.begin(), track.keys.end());
    return track;
}

}  // namespace slosh::qa
