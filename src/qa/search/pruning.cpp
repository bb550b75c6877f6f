#include "qa/search/pruning.h"

#include "qa/search/coarse_level.h"
#include "qa/search/track_edits.h"

#include <algorithm>
#include <optional>

namespace slosh::qa {
namespace {

constexpr double max_pruning_work = 2e7;                  // This is about six seconds on one core.
constexpr int pruning_slack = physics::ticks_per_second;  // A win may come this much later after a change.
constexpr std::size_t pruning_width = 6;

/// Shortens a winning track greedily: it drops one part at a time, and keeps each change that still wins.
class Pruner {
public:
    Pruner(const level::InputTrack& track, const Problem& problem, SimulationPool& pool)
        : win_{without_redundant_keys(track), track.last_tick()}, problem_(problem), pool_(pool) {}

    PrunedTrack run(Pruning pruning) {
        drop_actions();
        if (pruning != Pruning::actions) drop_keys(pruning == Pruning::holds_and_keys);
        std::erase_if(win_.track.commands,
                      [&](const level::TimedCommand& timed) { return timed.tick >= win_.tick; });
        if (win_.tick > win_.track.keys.back().tick)
            win_.track.keys.push_back({win_.tick, win_.track.keys.back().tilt});
        return {win_.track, work_};
    }

private:
    struct Win {
        level::InputTrack track;
        int tick;
    };

    /// A way to drop one part of the track.
    struct Edit {
        std::size_t part;
        level::InputTrack (*apply)(level::InputTrack, std::size_t part);
        const Bytes* snapshot;  ///< Of `tick`, which is before the change.
        int tick;
    };

    // Returns false if that would pass the limit.
    bool spend(int ticks) {
        const double work = work_ + ticks * work_per_tick(pool_.level());
        if (work <= max_pruning_work) work_ = work;
        return work <= max_pruning_work;
    }

    void drop_actions() {
        const auto without = [](level::InputTrack track, std::size_t action) {
            const std::vector<Action> actions = actions_in(track);
            return without_action(std::move(track), actions[action]);
        };
        std::vector<Edit> edits;
        for (std::size_t i = 0, count = actions_in(win_.track).size(); i < count; ++i)
            edits.push_back({i, without, &pool_.start_snapshot(), 0});
        try_edits(std::move(edits));
    }

    void drop_keys(bool drops_single_keys) {
        // The new ramp is no steeper than the two that it replaces, so the track stays playable.
        const auto without_key = [](level::InputTrack track, std::size_t key) {
            track.keys.erase(track.keys.begin() + static_cast<std::ptrdiff_t>(key));
            return track;
        };
        const std::vector<level::InputTrack::Key> keys = win_.track.keys;
        if (!spend(win_.tick)) return;
        std::vector<Bytes> snapshots(keys.size());
        std::vector<Edit> edits;
        pool_.first().restore(pool_.start_snapshot());
        for (std::size_t key = 1; key < keys.size(); ++key) {
            if (!play_unless_stopped(problem_.stop, pool_.first(), win_.track, keys[key - 1].tick)) return;
            snapshots[key] = pool_.first().snapshot();
            if (drops_single_keys) edits.push_back({key, without_key, &snapshots[key], keys[key - 1].tick});
            if (keys[key].tilt != keys[key - 1].tilt || key == 1)
                edits.push_back({key, without_hold, &snapshots[key], keys[key - 1].tick});
        }
        try_edits(std::move(edits));
    }

    // Goes from the end backwards, so that the parts and the snapshots before each change stay valid. Of
    // those that win in one round, it takes the first and tries the others again.
    void try_edits(std::vector<Edit> edits) {
        while (!edits.empty() && !problem_.stop()) {
            std::vector<Edit> round;
            for (; !edits.empty() && round.size() < pruning_width && spend(win_.tick - edits.back().tick);
                 edits.pop_back())
                round.push_back(edits.back());
            if (round.empty()) return;
            const std::vector<std::optional<Win>> wins = play(round);
            const auto first = static_cast<std::size_t>(
                std::find_if(wins.begin(), wins.end(), [](const auto& win) { return win.has_value(); }) -
                wins.begin());
            if (first == round.size()) continue;
            win_ = wins[first].value_or(win_);
            for (std::size_t i = round.size() - 1; i > first; --i) {
                if (wins[i]) edits.push_back(round[i]);
            }
            std::erase_if(edits, [&](const Edit& edit) { return edit.part >= round[first].part; });
        }
    }

    std::vector<std::optional<Win>> play(std::span<const Edit> edits) {
        std::vector<std::optional<Win>> wins(edits.size());
        pool_.run(edits.size(), [&](std::size_t job, sim::Simulation& simulation) {
            const std::size_t i = edits.size() - 1 - job;  // The longest start first.
            level::InputTrack track = edits[i].apply(win_.track, edits[i].part);
            simulation.restore(*edits[i].snapshot);
            play_unless_stopped(problem_.stop, simulation, track, win_.tick + pruning_slack);
            if (problem_.aim.is_met(simulation)) wins[i] = {std::move(track), simulation.ticks()};
        });
        return wins;
    }

    Win win_;
    const Problem& problem_;
    SimulationPool& pool_;
    double work_ = 0;
};

}  // namespace

PrunedTrack prune_track(const level::InputTrack& track, Pruning pruning, const Problem& problem,
                        SimulationPool& pool) {
    return Pruner(track, problem, pool).run(pruning);
}

}  // namespace slosh::qa
