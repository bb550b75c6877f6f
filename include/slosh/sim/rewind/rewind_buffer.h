#pragma once

#include "slosh/level/replay/input_track.h"
#include "slosh/sim/simulation.h"

#include <deque>
#include <vector>

namespace slosh::sim {

/// Stores the past of a simulation, so that the player can rewind it.
///
/// Each recent tick has a snapshot. Older ticks are grouped in segments, which keep only their first snapshot
/// and the inputs. While the player rewinds through one segment, the segment before it is simulated again,
/// one tick for each step back. So a step back never costs much more than a step forward.
class RewindBuffer {
public:
    /// Together with a ghost's snapshots, this stays under 64 MB.
    static constexpr std::size_t default_memory_budget = 56'000'000;

    /// Starts at the simulation's current state. When `memory_budget` bytes are used, the oldest ticks are
    /// dropped.
    RewindBuffer(const Simulation& simulation, level::Tilt tilt,
                 std::size_t memory_budget = default_memory_budget);

    /// Call this after each tick.
    void add(const Simulation& simulation, const level::TickInput& input);

    /// Restores the exact state of one tick ago. Returns false if that state is no longer stored.
    bool step_back(Simulation& simulation);

    /// Returns the tilt that led to the current state.
    level::Tilt tilt() const { return recent_.back().input.tilt; }

    /// Returns how many ticks can be rewound.
    int ticks() const;
    std::size_t bytes() const;

private:
    struct Frame {
        Bytes snapshot;
        level::TickInput input;  ///< The input that led to this state.
    };

    struct Segment {
        Bytes first_snapshot;
        level::InputLog inputs;  ///< The input that led to each tick of the segment.

        std::size_t bytes() const;
    };

    Frame capture_frame(const Simulation& simulation, const level::TickInput& input);
    void compact_oldest_frames();
    void resimulate_tick(Simulation& simulation);

    std::size_t memory_budget_;
    std::size_t segment_ticks_;  ///< The number of ticks in a segment.
    std::size_t max_snapshot_bytes_ = 0;
    std::size_t segment_bytes_ = 0;
    std::deque<Segment> segments_;
    std::vector<Frame> resimulated_;  ///< The frames of the newest segment that have been simulated again.
    std::deque<Frame> recent_;
};

}  // namespace slosh::sim
