#pragma once

#include "keyboard.h"
#include "pads.h"
#include "slosh/game/plumb.h"
#include "slosh/render/layout.h"

namespace slosh {

/// Reads SDL's events from every device.
class Input {
public:
    /// The device that prompts speak of until one is used.
    explicit Input(Device likely);

    /// It stops after a command or a click, and leaves later events for the next frame. So on a slow machine
    /// too, each goes to the screen that the one before it led to. `density` is the window's.
    Actions poll(const Layout& layout, float density, double seconds);

    void apply(const Settings& settings);

    /// For a change of screen: what is held now does not repeat in the next.
    void settle();

    /// For after another has read the events, and so may have taken a release.
    void let_go();

    /// The next reading is how the device is held at ease, for a player who has not calibrated it.
    void take_ease() { ease_.reset(); }

    Keyboard& keyboard() { return keyboard_; }
    const Pads& pads() const { return pads_; }
    Device device() const { return device_; }
    bool has_focus() const { return has_focus_; }
    bool has_accelerometer() const { return sensor_ || reading_ || pads_.has_accelerometer(); }

private:
    void handle(const SDL_Event& event, const Layout& layout, float density, Actions& actions);
    void handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions);
    void handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions);
    void handle_window(const SDL_WindowEvent& event, Actions& actions);
    void press(const Segment& drag);
    void release();
    void forget_reading();

    Keyboard keyboard_;
    Pads pads_;
    Device device_;
    bool has_focus_ = true;

    Pointer pointer_;
    bool looks_by_mouse_ = false;
    bool looks_by_fingers_ = false;
    std::vector<std::pair<SDL_FingerID, Segment>>
        fingers_;  ///< Each with its drag. The latest to go down is the pointer.

    std::unique_ptr<SDL_Sensor, void (*)(SDL_Sensor*)> sensor_{nullptr, SDL_SensorClose};
    std::optional<glm::dvec3> reading_;
    std::optional<glm::dvec3> ease_;
    Plumb plumb_;
};

}  // namespace slosh
