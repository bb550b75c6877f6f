#include "slosh/sim/elements/circuit.h"

#include <algorithm>

namespace slosh::sim {
namespace {

// A sensor turns off below this fraction of its threshold, so that a ripple does not toggle it.
constexpr float release_fraction = 0.8f;

float fraction_of(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

Circuit::State timer_state(const level::Signal& timer, int tick) {
    if (tick < timer.wait_ticks) return {false, fraction_of(tick, timer.wait_ticks)};
    if (!timer.on_ticks) return {true, 1};
    const int on = *timer.on_ticks;
    const int since =
        timer.off_ticks ? (tick - timer.wait_ticks) % (on + *timer.off_ticks) : tick - timer.wait_ticks;
    if (since < on) return {true, 1 - fraction_of(since, on)};
    return {false, timer.off_ticks ? fraction_of(since - on, *timer.off_ticks) : 0};
}

}  // namespace

Circuit::Circuit(std::vector<level::Signal> signals)
    : signals_(std::move(signals)),
      states_(signals_.size()),
      buttons_(signals_.size()),
      pending_(signals_.size()) {
    std::vector<bool> seen(signals_.size());
    for (std::size_t i = 0; i < signals_.size(); ++i) add_in_dependency_order(i, seen);
}

void Circuit::add_in_dependency_order(std::size_t signal, std::vector<bool>& seen) {
    if (seen[signal]) return;
    seen[signal] = true;
    for (const std::size_t input : signals_[signal].inputs) add_in_dependency_order(input, seen);
    order_.push_back(signal);
}

void Circuit::update(int tick, const SensorReader& read_sensor, std::vector<level::Event>& events) {
    for (const std::size_t i : order_) {
        const State state = next_state(i, tick, read_sensor);
        if (state.on != states_[i].on)
            events.push_back({state.on ? level::Event::Kind::on : level::Event::Kind::off, i});
        states_[i] = state;
    }
}

void Circuit::press(std::size_t button, bool is_down) {
    Button& state = buttons_[button];
    state.holds = std::max(0, state.holds + (is_down ? 1 : -1));
    if (is_down) state.is_switched_on = 1 - state.is_switched_on;
}

Circuit::State Circuit::next_state(std::size_t index, int tick, const SensorReader& read_sensor) {
    const level::Signal& signal = signals_[index];
    const bool was_on = states_[index].on;
    if (signal.is_sensing()) {
        const float reached = read_sensor(index);
        return {reached >= (was_on ? release_fraction : 1), std::clamp(reached, 0.0f, 1.0f)};
    }
    const auto is_on = [&](std::size_t input) { return states_[input].on; };
    const std::vector<std::size_t>& inputs = signal.inputs;
    switch (signal.kind) {
        case level::Signal::Kind::timer: return timer_state(signal, tick);
        case level::Signal::Kind::all: return {std::all_of(inputs.begin(), inputs.end(), is_on)};
        case level::Signal::Kind::any: return {std::any_of(inputs.begin(), inputs.end(), is_on)};
        case level::Signal::Kind::negation: return {!is_on(inputs[0])};
        case level::Signal::Kind::latch:
            return {(was_on || is_on(inputs[0])) && !(inputs.size() > 1 && is_on(inputs[1]))};
        case level::Signal::Kind::button:
            return {signal.toggles ? buttons_[index].is_switched_on != 0 : is_held(index),
                    is_held(index) ? 1.0f : 0};
        default: break;
    }
    // The only remaining kind is a delay.
    std::vector<int>& changes = pending_[index];
    const bool will_be_on = was_on != (changes.size() % 2 == 1);
    if (is_on(inputs[0]) != will_be_on) changes.push_back(tick + signal.wait_ticks);
    if (changes.empty()) return {was_on};
    if (changes.front() > tick) return {was_on, 1 - fraction_of(changes.front() - tick, signal.wait_ticks)};
    changes.erase(changes.begin());
    return {!was_on};
}

void Circuit::save(ByteWriter& out) const {
    for (std::size_t i = 0; i < states_.size(); ++i) {
        out.put_all(states_[i].on, states_[i].progress);
        out.put_list(pending_[i]);
        if (signals_[i].kind == level::Signal::Kind::button) out.put(buttons_[i]);
    }
}

void Circuit::load(ByteReader& in) {
    for (std::size_t i = 0; i < states_.size(); ++i) {
        in.get_all(states_[i].on, states_[i].progress);
        in.get_list(pending_[i]);
        if (signals_[i].kind == level::Signal::Kind::button) in.get_all(buttons_[i]);
    }
}

}  // namespace slosh::sim
