#pragma once

namespace slosh {

/// Turns the time between frames into whole ticks, so that the game has one speed on every screen.
class FrameClock {
public:
    /// After a stall, the time beyond this many ticks is dropped rather than raced through.
    static constexpr int most_ticks = 6;

    /// Returns the number of ticks to take.
    int advance(double seconds, double speed = 1);

    /// How far the frame lies from the last tick but one towards the last, from 0 to 1.
    double blend() const { return owed_; }

private:
    double owed_ = 0;  ///< In ticks.
};

}  // namespace slosh
