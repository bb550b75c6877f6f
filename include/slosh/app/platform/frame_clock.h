#pragma once

namespace slosh::app {

/// A fixed-timestep accumulator. It turns the time between frames into whole ticks, so that the game runs at
/// the same speed at any frame rate.
class FrameClock {
public:
    /// After a stall, any time beyond this many ticks is dropped instead of simulated.
    static constexpr int max_ticks = 6;

    /// Returns the number of ticks to simulate.
    int advance(double seconds, double speed = 1);

    /// Returns the interpolation factor, from 0 at the previous tick to 1 at the latest.
    double blend() const { return accumulator_; }

private:
    double accumulator_ = 0;  ///< In ticks.
};

}  // namespace slosh::app
