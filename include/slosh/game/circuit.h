#pragma once

#include "slosh/core/bytes.h"
#include "slosh/level/event.h"
#include "slosh/level/level.h"

#include <functional>
#include <vector>

namespace slosh {

/// A level's signals. Each is worked out once a tick, after its inputs. Where a loop makes that impossible,
/// an input gives what it was in the tick before; so a loop can blink, but never hang.
class Circuit {
public:
    struct State {
        bool on = false;
        float progress = 0;  ///< Towards its threshold or its next change, from 0 to 1.
    };

    /// Gives a plate's, a sensor's or a turn's measure, in the units of its threshold.
    using Feel = std::function<float(std::size_t signal)>;

    explicit Circuit(std::vector<Signal> signals);

    void update(int tick, const Feel& feel, std::vector<Event>& events);

    bool works(Wire wire) const { return !wire || states_[*wire].on; }
    std::span<const State> states() const { return states_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    void place_in_order(std::size_t signal, std::vector<bool>& seen);
    State next_state(std::size_t index, int tick, const Feel& feel);

    std::vector<Signal> signals_;
    std::vector<std::size_t> order_;
    std::vector<State> states_;
    std::vector<std::vector<int>> pending_;  ///< For each delay, the ticks at which it is to change.
};

}  // namespace slosh
