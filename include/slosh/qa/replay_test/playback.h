#pragma once

#include "slosh/qa/replay_test/replay_checker.h"
#include "slosh/sim/rewind/recording.h"
#include "slosh/sim/rewind/seek_snapshots.h"

namespace slosh::qa {

/// Plays a replay and can seek to any tick. Each call simulates at most one tick, so the window stays
/// responsive however large the level is.
class Playback {
public:
    static constexpr std::size_t default_memory = 256U << 20U;

    /// Keeps snapshots in about `memory` bytes. With less, a seek takes longer.
    Playback(level::Replay replay, const physics::LiquidOptions& options,
             std::size_t memory = default_memory);

    /// Takes one step towards `tick`, clamped to the replay's length. Returns false if it is already there.
    bool step_towards(int tick);

    /// Simulates one more tick in the background, so that later seeks are fast. Returns false if every tick
    /// has been simulated.
    bool simulate_ahead();

    const level::Replay& replay() const { return replay_; }
    const sim::Simulation& simulation() const { return shown_; }

    /// Returns the length in ticks. It changes if the level turns out to end at another time than was
    /// recorded.
    int length() const { return length_; }
    int simulated_ticks() const { return simulated_ticks_; }

    /// Returns the test result for the ticks that have been simulated so far.
    const TestResult& result() const { return checker_.result(); }

    /// Returns the recording up to the tick that is shown.
    sim::Recording recording() const;

private:
    void step(sim::Simulation& simulation, int towards);
    void record_tick(const sim::Simulation& simulation, const level::TickInput& input);

    level::Replay replay_;
    sim::Simulation shown_;
    sim::Simulation ahead_;
    ReplayChecker checker_;
    sim::Recording recording_;
    int length_;
    int simulated_ticks_ = 0;
    sim::SeekSnapshots seek_snapshots_;
};

}  // namespace slosh::qa
