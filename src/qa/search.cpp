#include "search.h"

#include "moves.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// These penalties make a node less likely to be expanded. They are in move lengths. If the first two are
// higher, too few moves are tried from each node; if lower, the search is slow to leave a dead end.
constexpr float each_try = 0.1f;     // For each try from the node.
constexpr float each_visit = 0.05f;  // For each try from its bucket.
constexpr float each_second = 0.05f;
constexpr float each_turn = 0.05f;

constexpr float bold_discount = 0.8f;  // Taken off the cost of lost liquid, in every second try.
constexpr float share_held = 0.15f;    // The chance that a new tilt is held for a few more moves.
constexpr std::size_t most_holds = 3;
constexpr std::size_t most_holds_in_tank = 8;  // Pouring takes longer.
constexpr float share_swung = 0.02f;
constexpr int swing_moves = 40;

constexpr std::size_t most_bytes = 512U << 20U;
constexpr std::size_t large_state = 1U << 19U;  // In bytes. That is about 20,000 particles.
constexpr int longest_game = 300 * ticks_per_second;

std::size_t size_of(const std::vector<Bytes>& states) {
    std::size_t size = 0;
    for (const Bytes& state : states) size += state.size();
    return size;
}

}  // namespace

Search::Search(Rig& rig, const Surveyor& surveyor, std::vector<Hand> hands, std::uint64_t seed)
    : rig_(rig), surveyor_(surveyor), hands_(std::move(hands)), chance_(seed) {
    rig.first().restore(rig.start());
    Node root;
    root.survey = surveyor.survey(rig.first());
    root.habit = {can_swing() ? swing_moves : 0, true};
    root.states.assign(hands_.size(), rig.start());
    adopt(std::move(root));
}

void Search::follow(const Script& script, const std::function<bool()>& stop) {
    std::size_t parent = 0;
    for (const Script::Key& key : std::span(script.keys).subspan(1)) {
        nodes_[parent].tried.push_back(key.tilt);
        Node node = child_of(parent, key);
        play(node, rig_.first(), stop);
        if (node.states.empty()) return;
        parent = nodes_.size();
        adopt(std::move(node));
    }
}

bool Search::advance(const std::function<bool()>& stop) {
    // Rounds start small, as an easy level would waste a wide one. They grow, so a hard level uses all cores.
    const int width = std::clamp(tries_ / 100 * 4, rig_.start().size() > large_state ? 2 : 4, 64);
    std::vector<Node> round;
    while (std::ssize(round) < width) {
        std::optional<Node> node = choose_try();
        if (!node) break;
        round.push_back(std::move(*node));
    }
    rig_.run(round.size(), [&](std::size_t i, Simulation& simulation) { play(round[i], simulation, stop); });
    for (Node& node : round) {
        if (!node.states.empty()) adopt(std::move(node));
    }
    if (bytes_ > most_bytes) forget_worst();
    return !round.empty();
}

Search::Node Search::child_of(std::size_t parent, const Script::Key& key) const {
    Node node;
    node.parent = parent;
    node.key = key;
    node.turns = nodes_[parent].turns + (key.tilt == nodes_[parent].key.tilt ? 0 : 1);
    return node;
}

std::optional<Search::Node> Search::choose_try() {
    for (;;) {
        const auto better = [&](const Node& a, const Node& b) { return rank_of(a) < rank_of(b); };
        const auto from = std::min_element(nodes_.begin(), nodes_.end(), better);
        if (from->spent) return std::nullopt;
        ++visits_[from->niche];
        // A level with a small tilt limit has few distinct moves, so a proposal may repeat an earlier one.
        for (int repeats = 0; repeats < 20; ++repeats) {
            const int tries = static_cast<int>(from->tried.size()) + repeats;
            const Habit habit = tries == 0 && from->habit.moves > 0 ? from->habit : Habit();
            const Script::Key key = habit.swings
                                        ? swing_move(rig_.level(), from->key, from->survey)
                                        : propose_move(rig_.level(), from->key, from->survey, tries, chance_);
            if (std::find(from->tried.begin(), from->tried.end(), key.tilt) != from->tried.end()) continue;
            from->tried.push_back(key.tilt);
            ++tries_;
            Node child = child_of(from - nodes_.begin(), key);
            child.habit = tries == 0 ? Habit{habit.moves - 1, habit.swings} : any_habit();
            return child;
        }
        from->spent = true;
    }
}

Search::Habit Search::any_habit() {
    const float draw = chance_.between(0, 1);
    if (draw < share_held)
        return {1 + static_cast<int>(
                        chance_.below(rig_.level().view == View::top ? most_holds : most_holds_in_tank)),
                false};
    return can_swing() && draw < share_held + share_swung ? Habit{swing_moves / 2, true} : Habit();
}

bool Search::can_swing() const {
    return rig_.level().view == View::side && !rig_.level().turns_freely();
}

// Simulates the node's move under each noise. The node gets no snapshots if any of them loses.
void Search::play(Node& node, Simulation& simulation, const std::function<bool()>& stop) const {
    const Node& parent = nodes_[node.parent];
    std::vector<Bytes> states;
    float costs = 0;
    node.won = true;
    for (std::size_t i = 0; i < hands_.size(); ++i) {
        simulation.restore(parent.states[i]);
        const Script move = hands_[i].copy({{parent.key, node.key}});
        if (!play_unless(stop, simulation, move, move.last_tick()) || simulation.outcome() == Outcome::lost)
            return;
        states.push_back(simulation.snapshot());
        if (simulation.outcome() == Outcome::won) continue;
        Survey survey = surveyor_.survey(simulation);
        costs += survey.cost;
        if (std::exchange(node.won, false) || survey.cost > node.survey.cost) node.survey = std::move(survey);
    }
    node.survey.cost = (node.survey.cost + costs / static_cast<float>(hands_.size())) / 2;
    node.states = std::move(states);
}

void Search::adopt(Node node) {
    node.niche = niches_.emplace(node.survey.niche, niches_.size()).first->second;
    visits_.resize(niches_.size());
    node.spent = node.key.tick > longest_game;
    bytes_ += size_of(node.states);
    nodes_.push_back(std::move(node));
    if (nodes_.back().survey.cost < record_ - surveyor_.stride()) {
        record_ = nodes_.back().survey.cost;
        tries_at_record_ = tries_;
    }
    if (!has_won() && (nodes_.back().won || nodes_.back().survey.cost < best_survey().cost))
        best_ = nodes_.size() - 1;
}

void Search::forget_worst() {
    std::vector<std::pair<float, std::size_t>> order;
    for (std::size_t i = 1; i < nodes_.size(); ++i) order.emplace_back(rank_of(nodes_[i]), i);
    std::sort(order.begin(), order.end(), std::greater<>());
    for (const auto& [rank, i] : order) {
        if (bytes_ < most_bytes / 4 * 3) return;
        bytes_ -= size_of(std::exchange(nodes_[i].states, {}));
        nodes_[i].spent = true;
    }
}

float Search::rank_of(const Node& node) const {
    if (node.spent) return std::numeric_limits<float>::infinity();
    if (node.habit.moves > 0 && node.tried.empty()) return 0;
    const float strides = each_try * static_cast<float>(node.tried.size()) +
                          each_visit * static_cast<float>(visits_[node.niche]) +
                          each_second * static_cast<float>(seconds_in(node.key.tick)) +
                          each_turn * static_cast<float>(node.turns);
    const float discount = tries_ % 2 == 1 ? bold_discount : 0;
    return node.survey.cost - discount * node.survey.price + strides * surveyor_.stride();
}

Script Search::best_script() const {
    Script script;
    for (std::size_t node = best_; node != 0; node = nodes_[node].parent)
        script.keys.push_back(nodes_[node].key);
    script.keys.push_back(nodes_.front().key);
    std::reverse(script.keys.begin(), script.keys.end());
    return script;
}

}  // namespace slosh
