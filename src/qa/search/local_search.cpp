#include "qa/search/local_search.h"

#include "qa/search/track_edits.h"

#include <algorithm>

namespace slosh::qa {
namespace {

constexpr int extra_ticks = 3 * physics::ticks_per_second;  // A track is played for this long after its end.
constexpr float slower = 1.25f;

// Returns a tick before which two tracks give the same input.
int first_difference(const level::InputTrack& a, const level::InputTrack& b) {
    int tick = 0;
    const int last = std::max(a.last_tick(), b.last_tick());
    while (tick < last && a.tilt_at(tick) == b.tilt_at(tick) &&
           a.at(tick).commands.size() == b.at(tick).commands.size())
        ++tick;
    // A hand that is late blends each key with the one before it.
    const auto before =
        std::find_if(a.keys.rbegin(), a.keys.rend(), [&](const auto& key) { return key.tick < tick; });
    return before == a.keys.rend() ? 0 : before->tick;
}

}  // namespace

LocalSearch::LocalSearch(SearchModel& model, level::InputTrack track, std::uint64_t seed)
    : model_(model), rng_(seed) {
    best_.states.push_back(std::make_shared<SearchState>(model.start()));
    best_.attempt = {std::move(track), best_.states.front()->evaluation};
}

bool LocalSearch::advance() {
    const level::InputTrack& track = best_.attempt.track;
    std::vector<level::InputTrack> tracks;
    if (tries_ == 0) tracks = {track, with_longer_holds(track, slower)};
    // The changes of a round are at one key, so that they take equally long to play.
    const float where = rng_.uniform(0, 1);
    while (tries_ > 0 && tracks.size() < 2)
        tracks.push_back(
            mutated(track, best_.best_tick + physics::ticks_per_second, where, model_.level(), rng_));
    std::vector<Run> runs(tracks.size());
    model_.pool().run(runs.size(), [&](std::size_t i, sim::Simulation& simulation) {
        runs[i] = play(std::move(tracks[i]), simulation);
    });

    const float cost_before = best_.attempt.evaluation.cost;
    const bool is_first = tries_ == 0;
    if (is_first) best_ = runs.front();
    for (Run& run : runs) {
        if (!best_.attempt.won &&
            (run.attempt.won || run.attempt.evaluation.cost < best_.attempt.evaluation.cost))
            best_ = std::move(run);
    }
    tries_ += static_cast<int>(runs.size());
    if (best_.attempt.evaluation.cost < 0.9f * cost_before) tries_at_gain_ = tries_;
    return is_first || best_.attempt.evaluation.cost < cost_before;
}

LocalSearch::Run LocalSearch::play(level::InputTrack track, sim::Simulation& simulation) const {
    Run run{{}, 0, best_.states};
    run.states.resize(std::min<std::size_t>(run.states.size(),
                                            1 + first_difference(track, best_.attempt.track) / sample_ticks));
    const auto last_tick = [&] { return sample_ticks * static_cast<int>(run.states.size() - 1); };
    while (last_tick() < std::min(track.last_tick() + extra_ticks, max_game_ticks) &&
           !run.states.back()->won) {
        std::optional<SearchState> state =
            model_.play(*run.states.back(), track, last_tick() + sample_ticks, simulation);
        if (!state) break;
        run.states.push_back(std::make_shared<SearchState>(std::move(*state)));
    }
    const auto nearest = std::min_element(
        run.states.begin(), run.states.end(),
        [](const auto& a, const auto& b) { return a->evaluation.cost < b->evaluation.cost; });
    const bool won = run.states.back()->won;
    run.best_tick = sample_ticks * static_cast<int>(nearest - run.states.begin());
    run.attempt = {won ? truncated(std::move(track), last_tick()) : std::move(track), (*nearest)->evaluation,
                   won};
    return run;
}

}  // namespace slosh::qa
