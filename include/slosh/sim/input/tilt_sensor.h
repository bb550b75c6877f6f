#pragma once

#include "slosh/level/tilt.h"

#include <glm/vec3.hpp>

#include <optional>

namespace slosh::sim {

/// Finds the up direction from an accelerometer. Vectors are in the screen's frame: x points right, y to the
/// top, and z out of the screen.
class TiltSensor {
public:
    /// Adds a reading. Even a steady hand trembles, so readings pass through a low-pass filter.
    void add_reading(glm::dvec3 reading, double seconds);
    void reset() { up_.reset(); }

    /// Returns a unit vector, or nothing before the first reading.
    std::optional<glm::dvec3> up() const { return up_; }

private:
    std::optional<glm::dvec3> up_;
};

/// Converts a reading from the device's frame to the screen's. The picture is upright when the device is
/// turned anticlockwise by `quarter_turns`.
glm::dvec3 to_screen_frame(glm::dvec3 reading, int quarter_turns);

/// Returns the board's tilt. A tray is level when up is `rest_up`. A side view follows real gravity.
level::Tilt tilt_of_device(glm::dvec3 up, glm::dvec3 rest_up, const level::Level& level);

}  // namespace slosh::sim
