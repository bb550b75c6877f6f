#pragma once

#include "slosh/core/vec.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

enum class Device : std::uint8_t { keys, mouse, pad, touch };

/// A one-off request from the player. A frame has at most one.
enum class Command : std::uint8_t {
    none,
    confirm,
    back,
    pause,
    restart,
    hint,
    view,  ///< Switches between the 2D and 3D views.
    photo,
    quit,
    full_screen,
    save,
    profile,
    lens,     ///< Cycles through the debug views.
    try_out,  ///< Starts or ends a designer's test of a level.
    // The replay viewer uses the last three.
    take_over,
    to_start,
    to_end
};

/// The state of the mouse or a finger. Positions are in points.
struct Pointer {
    Vec2 at{-1};
    Vec2 from{-1};
    bool down = false;
    // These three flags are set for one frame only.
    bool pressed = false;
    bool released = false;
    bool moved = false;
};

/// The input that moves the camera of the 3D view, apart from the wheel.
struct Look {
    Vec2 drag{0};  ///< The drag of the right button or of two fingers since the last frame, in points.
    float pinch = 1;
    bool by_fingers = false;  ///< This is true from when a second finger touches until all are lifted.

    // These come from held keys and sticks, and range from -1 to 1.
    Vec2 turn{0};  ///< Positive is right and up.
    float nearer = 0;
};

/// What the player did since the last frame, on any device.
struct Actions {
    Device device = Device::keys;  ///< The device that was used last.

    // These describe what is being held.
    DVec2 lean{0};
    DVec2 stick{0};
    std::optional<glm::dvec3> up;  ///< The up direction, from an accelerometer.
    glm::dvec3 ease{0, 0, 1};      ///< The up direction when play began, with any roll removed.
    bool rewind = false;
    Pointer pointer;
    Look look;

    // These are the frame's events, in the order that they happened.
    std::vector<glm::ivec2> steps;  ///< Positive y is down.
    int ticks_stepped = 0;
    float wheel = 0;  ///< In notches. Positive is down.
    Command command = Command::none;
    std::string caught_key;

    bool interrupted = false;  ///< The window lost the focus, or the active gamepad was unplugged.

    /// Returns whether the player is using the controls.
    bool has_any() const {
        return command != Command::none || pointer.down || lean != DVec2(0) || stick != DVec2(0);
    }
};

}  // namespace slosh
