#include "qa/search/pruning.h"

#include <algorithm>
#include <optional>

namespace slosh::qa {
namespace {

constexpr double max_particle_ticks = 6e7;  // The budget for each noise: about ten seconds on one core.
constexpr int pruning_passes = 2;

/// Shortens a winning track greedily: it drops one key at a time, and keeps each change that still wins.
class Pruner {
public:
    Pruner(level::InputTrack track, int last_tick, std::span<const InputNoise> noises, SimulationPool& pool,
           const std::function<bool()>& stop)
        : track_(std::move(track)), last_tick_(last_tick), noises_(noises), pool_(pool), stop_(stop) {
        pool.first().restore(pool.start_snapshot());
        ticks_left_ =
            max_particle_ticks / std::max(pool.first().flood() ? pool.first().flood()->grid_state().ink.end()
                                                               : pool.first().count(),
                                          1);
    }

    level::InputTrack run() {
        for (int pass = 0; pass < pruning_passes && take_snapshots(); ++pass) {
            const std::size_t before = track_.keys.size();
            // Keys are dropped from the end backwards, so the snapshots before each key stay valid.
            for (std::size_t end = before; end > 1 && !stop_();) end = drop_one_before(end);
            if (track_.keys.size() == before) break;
        }
        return track_;
    }

private:
    bool take_snapshots() {
        ticks_left_ -= last_tick_;
        if (ticks_left_ < 0) return false;
        snapshots_.assign(noises_.size(), {});
        pool_.run(noises_.size(), [&](std::size_t noise_index, sim::Simulation& simulation) {
            simulation.restore(pool_.start_snapshot());
            const level::InputTrack copy = noises_[noise_index].apply(track_);
            for (const level::InputTrack::Key& key : copy.keys) {
                if (play_unless_stopped(stop_, simulation, copy, key.tick))
                    snapshots_[noise_index].push_back(simulation.snapshot());
            }
        });
        return !stop_();
    }

    // Tries to drop several keys in parallel, and accepts the one that a single thread would find first.
    // Returns the index from which to continue.
    std::size_t drop_one_before(std::size_t end) {
        std::vector<std::optional<level::InputTrack>> shorter(
            std::min<std::size_t>(pool_.threads(), end - 1));
        pool_.run(shorter.size(), [&](std::size_t i, sim::Simulation& simulation) {
            shorter[i] = try_without_key(end - 1 - i, simulation);
        });
        for (std::optional<level::InputTrack>& track : shorter) {
            --end;
            ticks_left_ -= last_tick_ - track_.keys[end - 1].tick;
            if (ticks_left_ < 0) return 0;
            if (!track) continue;
            track_ = std::move(*track);
            break;
        }
        return end;
    }

    // Returns the track without one key, if it still wins. The new ramp is no steeper than the two that it
    // replaces, so the track stays playable.
    std::optional<level::InputTrack> try_without_key(std::size_t key, sim::Simulation& simulation) const {
        level::InputTrack track = track_;
        track.keys.erase(track.keys.begin() + static_cast<std::ptrdiff_t>(key));
        for (std::size_t noise_index = 0; noise_index < noises_.size(); ++noise_index) {
            simulation.restore(snapshots_[noise_index][key - 1]);
            play_unless_stopped(stop_, simulation, noises_[noise_index].apply(track),
                                noises_[noise_index].scaled_tick(last_tick_));
            if (simulation.outcome() != level::Outcome::won) return std::nullopt;
        }
        return track;
    }

    level::InputTrack track_;
    int last_tick_;
    std::span<const InputNoise> noises_;
    SimulationPool& pool_;
    const std::function<bool()>& stop_;
    double ticks_left_ = 0;
    std::vector<std::vector<Bytes>> snapshots_;  ///< Indexed by noise, then by key.
};

}  // namespace

level::InputTrack without_redundant_keys(const level::InputTrack& track) {
    level::InputTrack kept{{}, track.commands};
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const level::Tilt tilt = track.keys[i].tilt;
        const bool same_as_previous = i > 0 && track.keys[i - 1].tilt == tilt;
        const bool same_as_next = i + 1 == track.keys.size() || track.keys[i + 1].tilt == tilt;
        if (!same_as_previous || !same_as_next) kept.keys.push_back(track.keys[i]);
    }
    return kept;
}

level::InputTrack prune_track(level::InputTrack track, int last_tick, std::span<const InputNoise> noises,
                              SimulationPool& pool, const std::function<bool()>& stop) {
    return without_redundant_keys(Pruner(std::move(track), last_tick, noises, pool, stop).run());
}

}  // namespace slosh::qa
