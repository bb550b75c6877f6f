#pragma once

#include "slosh/core/vec.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

enum class Device : std::uint8_t { keys, mouse, pad, touch };

enum class Command : std::uint8_t {
    none,
    confirm,
    back,
    pause,
    restart,
    hint,
    view,  ///< From flat to 3D, or back.
    photo,
    quit,
    full_screen,
    save,
    profile,
    lens,     ///< For QA,
    try_out,  ///< for designers,
    take_over,
    to_start,
    to_end  ///< and in the viewer.
};

/// The mouse or a finger, in points.
struct Pointer {
    Vec2 at{-1};
    Vec2 from{-1};  ///< Where it went down.
    bool down = false;
    bool pressed = false;  ///< These three are for one frame.
    bool released = false;
    bool moved = false;
};

/// What moves the camera of the 3D view, besides the wheel.
struct Look {
    Vec2 drag{0};  ///< Of the right button or of two fingers, in points since the last frame.
    float pinch = 1;
    bool by_fingers = false;  ///< From when a second goes down until all are lifted.

    // What is held, from -1 to 1.
    Vec2 turn{0};  ///< Right and up.
    float nearer = 0;
};

/// What the player did since the last frame, on any device.
struct Actions {
    Device device = Device::keys;  ///< The last that was used.

    // What is held.
    DVec2 lean{0};
    DVec2 stick{0};
    std::optional<glm::dvec3> up;  ///< By an accelerometer.
    glm::dvec3 ease{0, 0, 1};      ///< Up, less any roll, as the device was held when play began.
    bool rewind = false;
    Pointer pointer;
    Look look;

    // What happened, in this order.
    std::vector<glm::ivec2> steps;  ///< For menus, with y down.
    int ticks_stepped = 0;
    float wheel = 0;  ///< Notches, downwards.
    Command command = Command::none;
    std::string caught_key;

    bool interrupted = false;  ///< The window lost the focus, or the pad in use was pulled out.

    /// Whether the player is at the controls.
    bool has_any() const {
        return command != Command::none || pointer.down || lean != DVec2(0) || stick != DVec2(0);
    }
};

}  // namespace slosh
