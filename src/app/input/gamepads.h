#pragma once

#include "app/input/actions.h"
#include "slosh/saves/settings.h"

#include <SDL.h>

#include <map>
#include <memory>

namespace slosh::app {

/// The labels printed on a gamepad's buttons.
struct GamepadLabels {
    std::array<const char*, 5> controls;  ///< In the order of `Control`, from rewind to view.
    const char* confirm;
    const char* back;
    const char* left_shoulder;
    const char* right_shoulder;
    const char* zoom;
};

/// Reads the connected game controllers. The one that was touched last is the active one.
class Gamepads {
public:
    Gamepads();

    /// Events that do not come from a controller are ignored.
    void handle(const SDL_Event& event, Actions& actions);

    /// Adds the state of the held buttons and sticks. Call this after the frame's events.
    void add_held(Actions& actions, double seconds);

    /// Stops a direction that is held now from repeating.
    void suppress_held() { seconds_to_repeat_ = 1e9; }

    void rumble(float strength) const;
    void enable_accelerometer(bool on);
    bool has_accelerometer() const;
    bool is_in_use(SDL_JoystickID id) const { return id == in_use_; }

    GamepadLabels labels() const;

private:
    using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    SDL_GameController* active_pad() const;
    void add(int index);
    void press(Uint8 button, Actions& actions);
    void add_menu_step(glm::ivec2 menu_direction, Actions& actions);

    std::map<SDL_JoystickID, Pad> pads_;
    SDL_JoystickID in_use_ = -1;
    bool accelerometer_enabled_ = false;
    glm::ivec2 held_direction_{0};  ///< The menu direction that is being held.
    glm::ivec2 stick_direction_{0};
    double seconds_to_repeat_ = 0;
};

}  // namespace slosh::app
