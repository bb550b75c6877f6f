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
        float progress = 0;  ///< Progress towards the threshold or the next change, from 0 to 1.
    };

    /// Returns what a `plate`, `sensor` or `turned` signal measures, in the units of its threshold.
    using SensorReader = std::function<float(std::size_t signal)>;

    explicit Circuit(std::vector<level::Signal> signals);

    void update(int tick, const SensorReader& read_sensor, std::vector<level::Event>& events);

    bool is_enabled(level::SignalRef signal_ref) const { return !signal_ref || states_[*signal_ref].on; }
    std::span<const State> states() const { return states_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    void add_in_dependency_order(std::size_t signal, std::vector<bool>& seen);
    State next_state(std::size_t index, int tick, const SensorReader& read_sensor);

    std::vector<level::Signal> signals_;
    std::vector<std::size_t> order_;
    std::vector<State> states_;
    std::vector<std::vector<int>> pending_;  ///< For each delay signal, the ticks at which it will toggle.
};

}  // namespace slosh::sim
