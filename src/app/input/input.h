#pragma once

#include "app/input/gamepads.h"
#include "app/input/keyboard.h"
#include "slosh/render/hud/layout.h"
#include "slosh/sim/input/tilt_sensor.h"

namespace slosh::app {

/// Turns SDL's events from every device into `Actions`.
class Input {
public:
    /// Prompts describe `initial_device` until the player uses a device.
    explicit Input(Device initial_device);

    /// Reads events up to the first command or click, and leaves the rest for the next frame. So even on a
    /// slow machine, each command goes to the screen that the previous one opened. `density` is the window's.
    Actions poll(const render::Layout& layout, float density, double seconds);

    void apply(const saves::Settings& settings);

    /// Stops whatever is held now from repeating. Call this when the screen changes.
    void suppress_held();

    /// Treats everything as released. Call this after other code has read SDL's events, because it may have
    /// consumed a release.
    void release_all();

    /// Takes the next accelerometer reading as the neutral pose, for a player who has not calibrated.
    void reset_neutral() { neutral_up_.reset(); }

    Keyboard& keyboard() { return keyboard_; }
    const Gamepads& pads() const { return pads_; }
    Device device() const { return device_; }
    bool has_focus() const { return has_focus_; }
    bool has_accelerometer() const { return sensor_ || reading_ || pads_.has_accelerometer(); }

private:
    void handle(const SDL_Event& event, const render::Layout& layout, float density, Actions& actions);
    void handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions);
    void handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions);
    void handle_window(const SDL_WindowEvent& event, Actions& actions);
    void press(const Segment& drag);
    void release();
    void clear_reading();

    Keyboard keyboard_;
    Gamepads pads_;
    Device device_;
    bool has_focus_ = true;

    Pointer pointer_;
    bool orbiting_by_mouse_ = false;
    bool orbiting_by_fingers_ = false;
    /// Each finger is stored with its drag. The finger that touched last acts as the pointer.
    std::vector<std::pair<SDL_FingerID, Segment>> fingers_;

    std::unique_ptr<SDL_Sensor, void (*)(SDL_Sensor*)> sensor_{nullptr, SDL_SensorClose};
    std::optional<glm::dvec3> reading_;
    std::optional<glm::dvec3> neutral_up_;
    sim::TiltSensor tilt_sensor_;
};

}  // namespace slosh::app
