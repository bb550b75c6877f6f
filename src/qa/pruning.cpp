#include "pruning.h"

#include <algorithm>
#include <optional>

namespace slosh {
namespace {

constexpr double most_particle_ticks = 6e7;  // The budget for each noise: about ten seconds on one core.
constexpr int passes = 2;

/// Shortens a winning track greedily: it drops one key at a time, and keeps each change that still wins.
class Pruner {
public:
    Pruner(Script script, int last_tick, std::span<const Hand> hands, Rig& rig,
           const std::function<bool()>& stop)
        : script_(std::move(script)), last_tick_(last_tick), hands_(hands), rig_(rig), stop_(stop) {
        rig.first().restore(rig.start());
        ticks_left_ =
            most_particle_ticks /
            std::max(rig.first().flood() ? rig.first().flood()->flow().ink.end() : rig.first().count(), 1);
    }

    Script run() {
        for (int pass = 0; pass < passes && take_snapshots(); ++pass) {
            const std::size_t before = script_.keys.size();
            // Keys are dropped from the end backwards, so the snapshots before each key stay valid.
            for (std::size_t end = before; end > 1 && !stop_();) end = drop_one_before(end);
            if (script_.keys.size() == before) break;
        }
        return script_;
    }

private:
    bool take_snapshots() {
        ticks_left_ -= last_tick_;
        if (ticks_left_ < 0) return false;
        snapshots_.assign(hands_.size(), {});
        rig_.run(hands_.size(), [&](std::size_t hand, Simulation& simulation) {
            simulation.restore(rig_.start());
            const Script copy = hands_[hand].copy(script_);
            for (const Script::Key& key : copy.keys) {
                if (play_unless(stop_, simulation, copy, key.tick))
                    snapshots_[hand].push_back(simulation.snapshot());
            }
        });
        return !stop_();
    }

    // Tries to drop several keys in parallel, and accepts the one that a single thread would find first.
    // Returns the index from which to continue.
    std::size_t drop_one_before(std::size_t end) {
        std::vector<std::optional<Script>> shorter(std::min<std::size_t>(rig_.threads(), end - 1));
        rig_.run(shorter.size(), [&](std::size_t i, Simulation& simulation) {
            shorter[i] = without(end - 1 - i, simulation);
        });
        for (std::optional<Script>& script : shorter) {
            --end;
            ticks_left_ -= last_tick_ - script_.keys[end - 1].tick;
            if (ticks_left_ < 0) return 0;
            if (!script) continue;
            script_ = std::move(*script);
            break;
        }
        return end;
    }

    // Returns the track without one key, if it still wins. The new ramp is no steeper than the two that it
    // replaces, so the track stays playable.
    std::optional<Script> without(std::size_t key, Simulation& simulation) const {
        Script script = script_;
        script.keys.erase(script.keys.begin() + static_cast<std::ptrdiff_t>(key));
        for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
            simulation.restore(snapshots_[hand][key - 1]);
            play_unless(stop_, simulation, hands_[hand].copy(script), hands_[hand].time_of(last_tick_));
            if (simulation.outcome() != Outcome::won) return std::nullopt;
        }
        return script;
    }

    Script script_;
    int last_tick_;
    std::span<const Hand> hands_;
    Rig& rig_;
    const std::function<bool()>& stop_;
    double ticks_left_ = 0;
    std::vector<std::vector<Bytes>> snapshots_;  ///< Indexed by noise, then by key.
};

}  // namespace

Script without_idle_keys(const Script& script) {
    Script kept;
    for (std::size_t i = 0; i < script.keys.size(); ++i) {
        const Tilt tilt = script.keys[i].tilt;
        const bool held_to = i > 0 && script.keys[i - 1].tilt == tilt;
        const bool held_on = i + 1 == script.keys.size() || script.keys[i + 1].tilt == tilt;
        if (!held_to || !held_on) kept.keys.push_back(script.keys[i]);
    }
    return kept;
}

Script pruned(Script script, int last_tick, std::span<const Hand> hands, Rig& rig,
              const std::function<bool()>& stop) {
    return without_idle_keys(Pruner(std::move(script), last_tick, hands, rig, stop).run());
}

}  // namespace slosh
