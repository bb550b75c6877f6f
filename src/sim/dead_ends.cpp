#include "sim/dead_ends.h"

#include <algorithm>

namespace slosh::sim {
namespace {

// Finds the values that each signal may ever have, by widening them from the present until nothing changes.
class SignalOutlook {
public:
    SignalOutlook(const Rules::Inputs& inputs, const GoalProgress& progress)
        : inputs_(inputs), progress_(progress) {
        for (std::size_t i = 0; i < inputs.level.signals.size(); ++i) {
            const bool is_changing = inputs.circuit.has_pending_change(i);
            may_be_on_[i] = is_changing || inputs.circuit.states()[i].on;
            may_be_off_[i] = is_changing || !inputs.circuit.states()[i].on;
        }
    }

    bool may_be_on(level::SignalRef signal) const { return !signal || may_be_on_[*signal]; }

    // Returns whether anything more became possible with this many particles.
    bool widen(int particles) {
        const std::size_t before = may_be_on_.count() + may_be_off_.count();
        for (std::size_t i = 0; i < inputs_.level.signals.size(); ++i) {
            const auto [on, off] = next_values(inputs_.level.signals[i], particles);
            if (on) may_be_on_.set(i);
            if (off) may_be_off_.set(i);
        }
        return may_be_on_.count() + may_be_off_.count() > before;
    }

private:
    struct Values {
        bool on;
        bool off;
    };

    Values next_values(const level::Signal& signal, int particles) const {
        using enum level::Signal::Kind;
        const level::Level& level = inputs_.level;
        const auto count_in = [&](const auto& set) {
            return std::count_if(signal.inputs.begin(), signal.inputs.end(),
                                 [&](std::size_t input) { return set[input]; });
        };
        const bool any_on = count_in(may_be_on_) > 0;
        const bool any_off = count_in(may_be_off_) > 0;
        // Ink is counted in fractions of a particle, which may round up.
        const float area =
            static_cast<float>(particles + (level.flood ? 1 : 0)) * square(level.spacing) * 1.001f;
        switch (signal.kind) {
            case plate:
                return {(signal.senses_bodies && has_weights(particles)) ||
                            area * max_density() >= signal.threshold,
                        true};
            case sensor: return {area >= signal.threshold, true};
            case timer:
                return {signal.off_ticks || inputs_.tick <= signal.wait_ticks, signal.on_ticks.has_value()};
            case all: return {count_in(may_be_on_) == std::ssize(signal.inputs), any_off};
            case any: return {any_on, count_in(may_be_off_) == std::ssize(signal.inputs)};
            case negation: return {any_off, any_on};
            case latch:
                return {may_be_on_[signal.inputs[0]],
                        signal.inputs.size() > 1 && may_be_on_[signal.inputs[1]]};
            case delay: return {any_on, any_off};
            case goal: {
                const GoalProgress::Goal& state = progress_.goals[signal.subject];
                return {state.is_kept || level.goals[signal.subject].body || particles >= state.needed, true};
            }
            case turned:
            case button: break;
        }
        return {true, true};
    }

    bool has_weights(int particles) const {
        for (std::size_t i = 0; i < inputs_.level.bodies.size(); ++i) {
            if (!inputs_.level.bodies[i].drive && !inputs_.machine_state.bodies[i].is_removed()) return true;
        }
        return particles > 0 && inputs_.level.makes_ice();
    }

    // A reaction may turn any of the liquid into the heaviest.
    float max_density() const {
        float density = 0;
        for (physics::MaterialId id = 0; id < inputs_.level.liquid_count(); ++id) {
            if (physics::has_material(inputs_.level.materials, id))
                density = std::max(density, inputs_.level.liquids[id].material.density);
        }
        return density;
    }

    const Rules::Inputs& inputs_;
    const GoalProgress& progress_;
    std::bitset<level::limits::signals> may_be_on_;
    std::bitset<level::limits::signals> may_be_off_;
};

}  // namespace

TapSet find_locked_taps(const Rules::Inputs& inputs, const GoalProgress& progress, int in_play) {
    const std::vector<level::Tap>& taps = inputs.level.taps;
    TapSet locked;
    for (std::size_t i = 0; i < taps.size(); ++i) locked[i] = inputs.machine_state.stocks[i] > 0;
    if (locked.none()) return locked;
    SignalOutlook outlook(inputs, progress);
    do {
        for (std::size_t i = 0; i < taps.size(); ++i) {
            if (!locked[i] || !outlook.may_be_on(taps[i].when)) continue;
            locked.reset(i);
            in_play += inputs.machine_state.stocks[i];
        }
    } while (locked.any() && outlook.widen(in_play));
    return locked;
}

}  // namespace slosh::sim
