#pragma once

#include "slosh/level/tilt.h"

#include <optional>

namespace slosh {

/// What the player asks for, on any device. On each axis, the first of these that asks anything has its way.
struct Intent {
    DVec2 lean{0};                              ///< Held keys: -1, 0 or 1.
    std::optional<DVec2> drag = std::nullopt;   ///< How far a drag has come, where 1 asks for the full tilt.
    DVec2 stick{0};                             ///< From -1 to 1.
    std::optional<Tilt> angles = std::nullopt;  ///< How the device itself is held.
    double briskness = 1;                       ///< Scales the rate of keys.

    /// A device is always held somehow, so that does not count.
    bool is_idle() const { return lean == DVec2(0) && !drag && stick == DVec2(0); }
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
