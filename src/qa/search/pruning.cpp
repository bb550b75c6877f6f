#include "qa/search/pruning.h"

#include "qa/search/coarse_level.h"
#include "qa/search/track_edits.h"

#include <algorithm>
#include <optional>

namespace slosh::qa {
namespace {

constexpr double max_pruning_work = 3e7;                  // This is about ten seconds on one core.
constexpr int pruning_slack = physics::ticks_per_second;  // A win may come this much later after a change.

/// Shortens a winning track greedily: it drops one part at a time, and keeps each change that still wins.
class Pruner {
public:
    Pruner(const level::InputTrack& track, const Problem& problem, SimulationPool& pool)
        : win_{without_redundant_keys(track), track.last_tick()}, problem_(problem), pool_(pool) {}

    PrunedTrack run(Pruning pruning) {
        drop_each(0, actions_in(win_.track).size(), [&](std::size_t action) {
            return Edit{without_action(win_.track, actions_in(win_.track)[action]), &pool_.start_snapshot(),
                        0};
        });
        if (pruning != Pruning::actions) drop_keys(without_hold);
        // The new ramp is no steeper than the two that it replaces, so the track stays playable.
        if (pruning == Pruning::holds_and_keys) {
            drop_keys([](level::InputTrack track, std::size_t key) {
                track.keys.erase(track.keys.begin() + static_cast<std::ptrdiff_t>(key));
                return track;
            });
        }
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

    struct Edit {
        level::InputTrack track;
        const Bytes* snapshot;  ///< Of a tick before the change.
        int tick;
    };

    // Returns false if that would pass the limit.
    bool spend(int ticks) {
        const double work = work_ + ticks * work_per_tick(pool_.level());
        if (work <= max_pruning_work) work_ = work;
        return work <= max_pruning_work;
    }

    void drop_keys(level::InputTrack (*without)(level::InputTrack, std::size_t)) {
        if (!spend(win_.tick)) return;
        std::vector<Bytes> snapshots;
        pool_.first().restore(pool_.start_snapshot());
        for (const level::InputTrack::Key& key : win_.track.keys) {
            if (!play_unless_stopped(problem_.stop, pool_.first(), win_.track, key.tick)) return;
            snapshots.push_back(pool_.first().snapshot());
        }
        drop_each(1, win_.track.keys.size(), [&](std::size_t key) {
            return Edit{without(win_.track, key), &snapshots[key - 1], win_.track.keys[key - 1].tick};
        });
    }

    // Goes from the end backwards, so that the indices and snapshots before each change stay valid. It tries
    // several in parallel, and accepts the one that a single thread would find first.
    void drop_each(std::size_t first, std::size_t end, const std::function<Edit(std::size_t)>& edit_for) {
        while (end > first && !problem_.stop()) {
            std::vector<Edit> edits;
            while (std::ssize(edits) < pool_.threads() && edits.size() < end - first)
                edits.push_back(edit_for(end - 1 - edits.size()));
            std::vector<std::optional<Win>> wins(edits.size());
            pool_.run(edits.size(), [&](std::size_t i, sim::Simulation& simulation) {
                simulation.restore(*edits[i].snapshot);
                play_unless_stopped(problem_.stop, simulation, edits[i].track, win_.tick + pruning_slack);
                if (problem_.aim.is_met(simulation)) wins[i] = {edits[i].track, simulation.ticks()};
            });
            for (std::size_t i = 0; i < edits.size(); ++i) {
                --end;
                if (!spend(win_.tick - edits[i].tick)) return;
                if (std::optional<Win>& win = wins[i]) {
                    win_ = std::move(*win);
                    break;
                }
            }
        }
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
