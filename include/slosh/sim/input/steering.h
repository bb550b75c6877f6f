#pragma once

#include "slosh/level/tilt.h"

#include <optional>

namespace slosh::sim {

/// The player's steering input from all devices. On each axis, the first field that is in use takes priority.
struct Intent {
    DVec2 keys{0};                                          ///< Held keys: -1, 0 or 1.
    std::optional<DVec2> drag = std::nullopt;               ///< The drag distance, where 1 means full tilt.
    DVec2 stick{0};                                         ///< From -1 to 1.
    std::optional<level::Tilt> device_tilt = std::nullopt;  ///< The tilt of the device itself.
    double key_rate_scale = 1;                              ///< A factor on the rate at which keys tilt.

    /// A device always has some tilt, so `device_tilt` does not count as input.
    bool is_idle() const { return keys == DVec2(0) && !drag && stick == DVec2(0); }
};

/// Turns the player's input into a smooth tilt of the board, once per tick. The tilt moves in whole
/// hundredths of a degree and seldom changes its rate, so that a few short keyframes record it exactly.
class Steering {
public:
    static constexpr double max_rate = 90;  ///< In degrees per second, on each axis.
    /// Keys are slower, so that a short press is a small change.
    static constexpr double key_rate = 50;
    static constexpr double acceleration = 720;  ///< In degrees per second squared.

    explicit Steering(const level::Level& level, level::Tilt start = level::Tilt(0));

    level::Tilt step(const Intent& intent);
    level::Tilt tilt() const;

private:
    void step_axis(int axis, const Intent& intent);

    int axes_;
    bool returns_to_level_;

    // Below, angles are in hundredths of a degree and time is in ticks.
    double limit_;
    level::Tilt tilt_;
    DVec2 rate_{0};
    std::optional<level::Tilt> drag_start_tilt_;
};

}  // namespace slosh::sim
