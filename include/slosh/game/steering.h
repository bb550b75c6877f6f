#pragma once

#include "slosh/level/tilt.h"

#include <optional>

namespace slosh {

/// The player's steering input from all devices. On each axis, the first field that is in use takes priority.
struct Intent {
    DVec2 lean{0};                              ///< Held keys: -1, 0 or 1.
    std::optional<DVec2> drag = std::nullopt;   ///< The drag distance, where 1 means full tilt.
    DVec2 stick{0};                             ///< From -1 to 1.
    std::optional<Tilt> angles = std::nullopt;  ///< The tilt of the device itself.
    double briskness = 1;                       ///< A factor on the rate at which keys tilt.

    /// A device always has some tilt, so `device_tilt` does not count as input.
    bool is_idle() const { return lean == DVec2(0) && !drag && stick == DVec2(0); }
};

/// Turns the player's input into a smooth tilt of the board, once per tick. The tilt moves in whole
/// hundredths of a degree and seldom changes its rate, so that a few short keyframes record it exactly.
class Steering {
public:
    static constexpr double top_rate = 90;       ///< In degrees per second, on each axis.
    /// Keys are slower, so that a short press is a small change.
    static constexpr double key_rate = 50;
    static constexpr double acceleration = 720;  ///< In degrees per second squared.

    explicit Steering(const Level& level, Tilt start = Tilt(0));

    Tilt step(const Intent& intent);
    Tilt tilt() const;

private:
    void step_axis(int axis, const Intent& intent);

    int axes_;
    bool returns_to_level_;

    // Below, angles are in hundredths of a degree and time is in ticks.
    double limit_;
    Tilt tilt_;
    DVec2 rate_{0};
    std::optional<Tilt> grabbed_at_;
};

}  // namespace slosh
