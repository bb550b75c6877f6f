#include "slosh/sim/input/tilt_sensor.h"

#include "slosh/base/trig.h"

#include <algorithm>
#include <cmath>

namespace slosh::sim {
namespace {

constexpr double lag_seconds = 0.04;
constexpr double min_reading = 1;  // In m/s². Below this, the device is falling or the sensor is off.
constexpr double max_reading = 1000;

double degrees_from_sine(double sine) {
    return to_degrees(arc_tangent(sine, std::sqrt(std::max(0.0, 1 - square(sine)))));
}

// Returns the angle by which the right side is lowered, whether the screen lies flat or stands upright.
double roll_of(glm::dvec3 up) {
    return degrees_from_sine(-up.x);
}

// Returns the same angle as `roll_of` while the screen lies flat. While it stands upright, the angle covers
// the full circle, like a steering wheel.
double wheel_angle_of(glm::dvec3 up) {
    return to_degrees(arc_tangent(-up.x, up.y + std::abs(up.z)));
}

// Rotates `up` by the shortest rotation that takes `rest_up` to the z axis (Rodrigues' formula).
glm::dvec3 relative_to_rest(glm::dvec3 up, glm::dvec3 rest_up) {
    if (rest_up.z < -0.999) return {up.x, -up.y, -up.z};
    const glm::dvec3 axis = glm::cross(rest_up, glm::dvec3(0, 0, 1));
    return up * rest_up.z + glm::cross(axis, up) + axis * (glm::dot(axis, up) / (1 + rest_up.z));
}

}  // namespace

void TiltSensor::add_reading(glm::dvec3 reading, double seconds) {
    const double magnitude = glm::length(reading);
    if (!std::isfinite(magnitude) || magnitude < min_reading || magnitude > max_reading) return;
    const glm::dvec3 now = reading / magnitude;
    const glm::dvec3 blend = glm::mix(up_.value_or(now), now, seconds / (seconds + lag_seconds));
    up_ = glm::length(blend) > 0.1 ? glm::normalize(blend) : now;
}

level::Tilt tilt_of_device(glm::dvec3 up, glm::dvec3 rest_up, const level::Level& level) {
    if (level.view == level::View::top) {
        const glm::dvec3 relative_up = relative_to_rest(up, rest_up);
        return {degrees_from_sine(-relative_up.x), degrees_from_sine(-relative_up.y)};
    }
    const auto roll = level.max_tilt > 90 ? wheel_angle_of : roll_of;
    return {roll(up), 0};
}

glm::dvec3 to_screen_frame(glm::dvec3 reading, int quarter_turns) {
    for (int turn = 0; turn < (quarter_turns & 3); ++turn) reading = {-reading.y, reading.x, reading.z};
    return reading;
}

}  // namespace slosh::sim
