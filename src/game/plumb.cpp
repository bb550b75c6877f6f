#include "slosh/game/plumb.h"

#include "slosh/core/trig.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double lag_seconds = 0.04;
constexpr double least_reading = 1;  // In m/s². Below this, the device is falling or the sensor is off.
constexpr double most_reading = 1000;

double degrees_from_sine(double sine) {
    return to_degrees(arc_tangent(sine, std::sqrt(std::max(0.0, 1 - square(sine)))));
}

// Returns the angle by which the right side is lowered, whether the screen lies flat or stands upright.
double roll_of(glm::dvec3 up) {
    return degrees_from_sine(-up.x);
}

// Returns the same angle as `roll_of` while the screen lies flat. While it stands upright, the angle covers
// the full circle, like a steering wheel.
double wheel_turn_of(glm::dvec3 up) {
    return to_degrees(arc_tangent(-up.x, up.y + std::abs(up.z)));
}

// Rotates `up` by the shortest rotation that takes `neutral_up` to the z axis (Rodrigues' formula).
glm::dvec3 levelled(glm::dvec3 up, glm::dvec3 rest) {
    if (rest.z < -0.999) return {up.x, -up.y, -up.z};
    const glm::dvec3 axis = glm::cross(rest, glm::dvec3(0, 0, 1));
    return up * rest.z + glm::cross(axis, up) + axis * (glm::dot(axis, up) / (1 + rest.z));
}

}  // namespace

void Plumb::feel(glm::dvec3 reading, double seconds) {
    const double size = glm::length(reading);
    if (!std::isfinite(size) || size < least_reading || size > most_reading) return;
    const glm::dvec3 now = reading / size;
    const glm::dvec3 blend = glm::mix(up_.value_or(now), now, seconds / (seconds + lag_seconds));
    up_ = glm::length(blend) > 0.1 ? glm::normalize(blend) : now;
}

Tilt tilt_of_device(glm::dvec3 up, glm::dvec3 rest, const Level& level) {
    if (level.view == View::top) {
        const glm::dvec3 level_up = levelled(up, rest);
        return {degrees_from_sine(-level_up.x), degrees_from_sine(-level_up.y)};
    }
    const auto roll = level.max_tilt > 90 ? wheel_turn_of : roll_of;
    return {roll(up) - roll(rest), 0};
}

glm::dvec3 on_turned_screen(glm::dvec3 reading, int quarters) {
    for (int turn = 0; turn < (quarters & 3); ++turn) reading = {-reading.y, reading.x, reading.z};
    return reading;
}

}  // namespace slosh
