#pragma once

#include "app/input/gamepads.h"
#include "app/input/keyboard.h"
#include "app/input/pointers.h"
#include "slosh/render/hud/layout.h"
#include "slosh/sim/input/tilt_sensor.h"

namespace slosh::app {

/// Returns how far the system has rotated the screen, in anticlockwise quarter turns of the device.
int display_quarter_turns();

/// Turns SDL's events from every device into `Actions`.
class Input {
public:
    /// Prompts describe `initial_device` until the player uses a device.
    explicit Input(Device initial_device);

    /// Reads events up to the first command or click, and leaves the rest for the next frame. So even on a
    /// slow machine, each command goes to the screen that the previous one opened. `density` is the window's.
    Actions poll(const render::Layout& layout, float density, double seconds);

    void apply(const saves::Settings& settings);

    /// Stops whatever is held now from repeating, and a double tap from pressing two things. Call this when
    /// the screen changes.
    void suppress_repeats();

    /// Treats everything as released. Call this after other code has read SDL's events, because it may have
    /// consumed a release.
    void release_all();

    Keyboard& keyboard() { return keyboard_; }
    const Gamepads& pads() const { return pads_; }
    Device device() const { return device_; }
    bool has_focus() const { return has_focus_; }
    bool has_accelerometer() const { return sensor_ || reading_ || pads_.has_accelerometer(); }

private:
    void handle(const SDL_Event& event, const render::Layout& layout, float density, Actions& actions);
    void handle_drop(const SDL_DropEvent& event, Actions& actions);
    void handle_window(const SDL_WindowEvent& event, Actions& actions);
    void clear_reading();

    Keyboard keyboard_;
    Gamepads pads_;
    Pointers pointers_;
    Device device_;
    bool has_focus_ = true;
    std::vector<std::filesystem::path> dropping_;  ///< The files of a drop that is not complete yet.

    std::unique_ptr<SDL_Sensor, void (*)(SDL_Sensor*)> sensor_{nullptr, SDL_SensorClose};
    std::optional<glm::dvec3> reading_;
    sim::TiltSensor tilt_sensor_;
};

}  // namespace slosh::app
