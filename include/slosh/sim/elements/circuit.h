#pragma once

#include "slosh/base/bytes.h"
#include "slosh/level/event.h"
#include "slosh/level/level.h"

#include <functional>
#include <vector>

namespace slosh::sim {

/// Evaluates a level's signals. Each signal is evaluated once per tick, after its inputs. In a cycle, an
/// input has its value from the previous tick, so a cycle can oscillate but never hang.
class Circuit {
public:
    struct State {
        bool on = false;
        float progress = 0;  ///< Progress towards the threshold or the next change, from 0 to 1. A button has
                             ///< 1 while it is held.
    };

    /// Returns what a sensing signal measures, as a multiple of its threshold.
    using SensorReader = std::function<float(std::size_t signal)>;

    explicit Circuit(std::vector<level::Signal> signals);

    void update(int tick, const SensorReader& read_sensor, std::vector<level::Event>& events);

    /// The button's signal follows at the next update.
    void press(std::size_t button, bool is_down);
    bool is_held(std::size_t button) const { return buttons_[button].holds > 0; }

    bool has_pending_change(std::size_t signal) const { return !pending_[signal].empty(); }
    bool is_enabled(level::SignalRef signal_ref) const { return !signal_ref || states_[*signal_ref].on; }
    std::span<const State> states() const { return states_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct Button {
        int holds = 0;
        int is_switched_on = 0;
    };

    void add_in_dependency_order(std::size_t signal, std::vector<bool>& seen);
    State next_state(std::size_t index, int tick, const SensorReader& read_sensor);

    std::vector<level::Signal> signals_;
    std::vector<std::size_t> order_;
    std::vector<State> states_;
    std::vector<Button> buttons_;            ///< For each signal.
    std::vector<std::vector<int>> pending_;  ///< For each delay signal, the ticks at which it will toggle.
};

}  // namespace slosh::sim
