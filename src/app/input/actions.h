#pragma once

#include "slosh/base/vec.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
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
    undo,  ///< The key or button for rewinding was pressed. The toys undo with it.
    hint,
    toggle_3d,    ///< Switches between the 2D and 3D views.
    toggle_zoom,  ///< Switches between following the liquid and showing the whole board.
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

/// The state of the mouse or of one finger. Positions are in points.
struct Pointer {
    static constexpr std::int64_t mouse = -1;
    static constexpr float drag_threshold = 10;  ///< A press that moves fewer points than this is a tap.

    std::int64_t id = mouse;
    Vec2 position{-1};
    Vec2 press_position{-1};
    /// The position in the last frame, followed by each position since.
    std::vector<Vec2> path{};
    bool down = false;
    bool dragged = false;  ///< It has moved beyond the threshold since it was pressed.
    bool second_tap =
        false;  ///< It repeats the tap that changed the screen, so it was not meant for this one.
    // These two flags are set for one frame only. A touch that the system cancels is never released.
    bool pressed = false;
    bool released = false;

    bool moved() const { return pressed || path.size() > 1; }
    Vec2 step() const { return path.empty() ? Vec2(0) : position - path.front(); }
};

/// The input that moves the camera of the 3D view, apart from the wheel and the fingers.
struct CameraInput {
    Vec2 drag{0};  ///< The drag of the right button since the last frame, in points.

    // These come from held keys and sticks, and range from -1 to 1.
    Vec2 orbit{0};  ///< Positive is right and up.
    float zoom = 0;
};

/// The keys, or the right stick and its shoulder, with which the player digs, presses and cuts. They share
/// their controls with CameraInput.
struct CursorInput {
    Vec2 push{0};  ///< From -1 to 1. Positive is right and up.
    bool is_down = false;
    bool yields_to_camera = false;  ///< Shift or the left shoulder is held.
};

/// What the player did since the last frame, on any device.
struct Actions {
    Device device = Device::keys;  ///< The device that was used last.

    // These describe what is being held.
    DVec2 direction{0};
    DVec2 stick{0};
    std::optional<glm::dvec3> up;  ///< The up direction, from an accelerometer.
    bool rewind = false;
    std::vector<Pointer> pointers;  ///< The mouse, and then the fingers in the order that they touched.
    CameraInput camera;
    CursorInput cursor;

    // These are the frame's events, in the order that they happened.
    std::vector<glm::ivec2> menu_steps;  ///< Positive y is down.
    int ticks_stepped = 0;
    float wheel = 0;  ///< In notches. Positive is down.
    Command command = Command::none;
    bool from_browser = false;  ///< The command is the browser's Back button, and not a key or a pad's.
    std::string captured_key;
    std::vector<std::filesystem::path> dropped_files;

    bool has_events = false;   ///< Something other than a motion sensor has sent an event.
    bool interrupted = false;  ///< The window lost the focus, or the active gamepad was unplugged.

    /// Returns whether the player is doing anything, apart from holding the device.
    bool is_active() const {
        return has_events || direction != DVec2(0) || stick != DVec2(0) || rewind ||
               camera.orbit != Vec2(0) || camera.zoom != 0 || cursor.is_down ||
               std::any_of(pointers.begin(), pointers.end(), [](const Pointer& each) { return each.down; });
    }

    bool has_press() const {
        return std::any_of(pointers.begin(), pointers.end(),
                           [](const Pointer& each) { return each.pressed; });
    }
};

}  // namespace slosh::app
