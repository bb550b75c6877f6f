#pragma once

#include "slosh/base/vec.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slosh::app {

enum class Device : std::uint8_t { keys, mouse, pad, touch };

/// A one-off request from the player. A frame has at most one.
enum class Command : std::uint8_t {
    none,
    confirm,
    back,
    pause,
    restart,
    hint,
    toggle_3d,  ///< Switches between the 2D and 3D views.
    photo,
    quit,
    full_screen,
    save,
    toggle_profiler,
    debug_view,  ///< Cycles through the debug views.
    playtest,    ///< Starts or ends a designer's test of a level.
    // The replay viewer uses the last three.
    take_over,
    to_start,
    to_end
};

/// The state of the mouse or a finger. Positions are in points.
struct Pointer {
    Vec2 position{-1};
    Vec2 press_position{-1};
    bool down = false;
    // These three flags are set for one frame only.
    bool pressed = false;
    bool released = false;
    bool moved = false;
};

/// The input that moves the camera of the 3D view, apart from the wheel.
struct CameraInput {
    Vec2 drag{0};  ///< The drag of the right button or of two fingers since the last frame, in points.
    float pinch = 1;
    bool by_fingers = false;  ///< This is true from when a second finger touches until all are lifted.

    // These come from held keys and sticks, and range from -1 to 1.
    Vec2 orbit{0};  ///< Positive is right and up.
    float zoom = 0;
};

/// What the player did since the last frame, on any device.
struct Actions {
    Device device = Device::keys;  ///< The device that was used last.

    // These describe what is being held.
    DVec2 direction{0};
    DVec2 stick{0};
    std::optional<glm::dvec3> up;    ///< The up direction, from an accelerometer.
    glm::dvec3 neutral_up{0, 0, 1};  ///< The up direction when play began, with any roll removed.
    bool rewind = false;
    Pointer pointer;
    CameraInput camera;

    // These are the frame's events, in the order that they happened.
    std::vector<glm::ivec2> menu_steps;  ///< Positive y is down.
    int ticks_stepped = 0;
    float wheel = 0;  ///< In notches. Positive is down.
    Command command = Command::none;
    std::string captured_key;

    bool interrupted = false;  ///< The window lost the focus, or the active gamepad was unplugged.

    /// Returns whether the player is using the controls.
    bool has_any() const {
        return command != Command::none || pointer.down || direction != DVec2(0) || stick != DVec2(0);
    }
};

}  // namespace slosh::app
