#pragma once

#include "slosh/level/tilt.h"

#include <optional>

namespace slosh {

/// What the player asks for, on any device.
struct Intent {
    DVec2 lean{0};              ///< Held keys: -1, 0 or 1 on each axis.
    std::optional<DVec2> drag;  ///< How far a drag has come, where 1 asks for the full tilt.
};

/// Turns intent into the board's tilt, smoothly, once a tick. It moves in whole hundredths of a degree and
/// changes its rate seldom, so that a recording is exact with few, short keys.
class Steering {
public:
    static constexpr double top_rate = 90;       ///< Degrees a second, on each axis.
    static constexpr double key_rate = 50;       ///< Slower, so that a tap is a small change.
    static constexpr double acceleration = 720;  ///< Degrees a second, each second.

    explicit Steering(const Level& level, Tilt start = Tilt(0));

    Tilt step(const Intent& intent);
    Tilt tilt() const;

private:
    void step_axis(int axis, const Intent& intent);

    int axes_;
    bool returns_to_level_;

    // In hundredths of a degree, and ticks.
    double limit_;
    Tilt tilt_;
    DVec2 rate_{0};
    std::optional<Tilt> grabbed_at_;
};

}  // namespace slosh
