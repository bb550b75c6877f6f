#pragma once

#include "slosh/level/tilt.h"

#include <glm/vec3.hpp>

#include <optional>

namespace slosh {

/// Finds the tilt from an accelerometer. Its vectors point up, in the screen's frame: x to the right, y to
/// the top, and z out of the glass.
class Plumb {
public:
    /// A steady hand still trembles, so the answer follows with a short lag.
    void feel(glm::dvec3 reading, double seconds);
    void forget() { up_.reset(); }

    /// Of length 1. There is none before the first reading.
    std::optional<glm::dvec3> up() const { return up_; }

private:
    std::optional<glm::dvec3> up_;
};

/// From the device's own frame, when the picture is upright with the device turned anticlockwise by so many
/// quarters.
glm::dvec3 on_turned_screen(glm::dvec3 reading, int quarters);

/// `rest` is up when the player holds the device at ease.
Tilt tilt_of_device(glm::dvec3 up, glm::dvec3 rest, const Level& level);

}  // namespace slosh
