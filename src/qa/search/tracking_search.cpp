#include "qa/search/tracking_search.h"

#include "qa/search/track_edits.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr std::size_t tracking_width = 2;
constexpr int tracking_patience = 10;  // In tries.
constexpr float hold_slack = 0.35f;    // A hold may be shorter or longer by this share.

// These are in move lengths.
constexpr float hold_reward = 0.8f;
constexpr float retry_penalty = 0.3f;
constexpr float mistiming_penalty = 0.05f;  // For each second.

}  // namespace

TrackingSearch::TrackingSearch(SearchModel& model, SearchModel& source, const level::InputTrack& win,
                               std::uint64_t seed)
    : model_(model), rng_(seed), nodes_{{{{{{0, level::Tilt(0)}}}, model.start()}}} {
    std::optional<SearchState> state = source.start();
    for (auto from = win.keys.begin(); from + 1 != win.keys.end();) {
        const auto turned = from + 1;
        const auto end =
            std::find_if(turned, win.keys.end(), [&](const auto& key) { return key.tilt != turned->tilt; }) -
            1;
        state = source.play(*state, win, end->tick, source.pool().first());
        if (!state) break;
        Hold hold{turned->tilt,
                  turned->tilt == from->tilt ? 0 : turned->tick - from->tick,
                  end->tick - from->tick,
                  {},
                  state->evaluation.features};
        for (const auto& [tick, command] : win.commands) {
            if (tick >= from->tick && tick < end->tick) hold.commands.push_back({tick - from->tick, command});
        }
        holds_.push_back(std::move(hold));
        if (state->won) break;
        from = end;
    }
}

bool TrackingSearch::is_stalled() const {
    return holds_.empty() || tries_since_gain_ >= tracking_patience;
}

std::vector<Position> TrackingSearch::advance() {
    const auto score_of = [](const Node& node) {
        return node.distance - hold_reward * static_cast<float>(node.holds_done);
    };
    const auto rank_of = [&](const Node& node) {
        return std::pair(node.holds_done == holds_.size(),
                         score_of(node) + retry_penalty * static_cast<float>(node.tries));
    };
    std::vector<std::pair<const Node*, level::Tilt>> tries;
    while (tries.size() < tracking_width && !holds_.empty()) {
        Node& from = *std::min_element(nodes_.begin(), nodes_.end(),
                                       [&](const Node& a, const Node& b) { return rank_of(a) < rank_of(b); });
        const level::Tilt tilt = holds_[from.holds_done].tilt;
        tries.emplace_back(
            &from, from.tries == 0 ? tilt : nudged(tilt, 0.1 + 0.08 * from.tries, model_.level(), rng_));
        ++from.tries;
    }
    std::vector<std::optional<Node>> found(tries.size());
    model_.pool().run(tries.size(), [&](std::size_t i, sim::Simulation& simulation) {
        found[i] = follow(*tries[i].first, tries[i].second, simulation);
    });

    std::vector<Position> reached;
    for (std::optional<Node>& node : found) {
        ++tries_since_gain_;
        if (!node) continue;
        if (score_of(*node) < score_of(nodes_[best_]) - retry_penalty) tries_since_gain_ = 0;
        if (score_of(*node) < score_of(nodes_[best_])) best_ = nodes_.size();
        reached.push_back(node->position);
        nodes_.push_back(std::move(*node));
    }
    return reached;
}

level::InputTrack TrackingSearch::extended(level::InputTrack track, const Hold& hold, level::Tilt tilt) {
    const level::InputTrack::Key from = track.keys.back();
    if (tilt != from.tilt)
        track.keys.push_back({from.tick + std::max(hold.ramp_ticks, ramp_ticks(from.tilt, tilt)), tilt});
    for (const auto& [tick, command] : hold.commands) track.commands.push_back({from.tick + tick, command});
    return track;
}

std::optional<TrackingSearch::Node> TrackingSearch::follow(const Node& from, level::Tilt tilt,
                                                           sim::Simulation& simulation) const {
    const Hold& hold = holds_[from.holds_done];
    const level::InputTrack track = extended(from.position.track, hold, tilt);
    const bool is_last = from.holds_done + 1 == holds_.size();
    const int nominal = from.position.track.keys.back().tick + hold.ticks;
    const int slack = round_up_to_tenth(static_cast<int>(hold_slack * static_cast<float>(hold.ticks))) +
                      2 * ticks_per_tenth;
    const int step = round_up_to_tenth(slack / 6);
    const int earliest = std::max(track.last_tick(), from.position.track.keys.back().tick + 1);
    const int last = std::max(nominal, earliest) + slack + (is_last ? 2 * physics::ticks_per_second : 0);

    std::optional<Node> nearest;
    std::optional<SearchState> state = from.position.state;
    for (int tick = nominal - slack / step * step; tick <= last; tick += step) {
        if (tick < earliest) continue;
        state = model_.play(*state, track, tick, simulation);
        if (!state) break;
        const float move_length = model_.heuristic().move_length();
        const float distance =
            (is_last ? state->evaluation.cost : distance_between(state->evaluation.features, hold.end)) /
                move_length +
            mistiming_penalty * static_cast<float>(level::seconds_in(std::abs(tick - nominal)));
        if (state->won || !nearest || distance < nearest->distance)
            nearest = {{truncated(track, tick), *state}, from.holds_done + 1, distance};
        // Once the best moment has passed, the rest of the hold is not needed.
        if (state->won || (!is_last && tick > nominal && distance > nearest->distance)) break;
    }
    return nearest;
}

level::InputTrack TrackingSearch::best_track() const {
    level::InputTrack track = nodes_[best_].position.track;
    for (const Hold& hold : std::span(holds_).subspan(nodes_[best_].holds_done)) {
        const int end = track.keys.back().tick + hold.ticks;
        track = extended(std::move(track), hold, hold.tilt);
        if (end > track.keys.back().tick) track.keys.push_back({end, hold.tilt});
    }
    return track;
}

}  // namespace slosh::qa
