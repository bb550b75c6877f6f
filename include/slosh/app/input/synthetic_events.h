#pragma once

#include "slosh/base/vec.h"

#include <SDL.h>
#include <glm/vec3.hpp>

// These push the events of a device onto SDL's queue, where the game reads them as it does real ones. They
// serve the web page, which reads the devices itself, and the tests. Each `at` is a fraction of the window's
// size.

namespace slosh::app {

// SDL has no events for a touch that the system has taken over, nor for a browser's Back button.
inline constexpr auto finger_cancel_event = SDL_USEREVENT;
inline constexpr Uint32 go_back_event = SDL_USEREVENT + 1;

void send_back();
void send_finger(SDL_EventType type, Vec2 at, SDL_FingerID finger = 1);

/// Moves the mouse, and then presses or releases the button unless `type` is SDL_MOUSEMOTION.
void send_mouse(SDL_EventType type, Vec2 at, Uint8 button = SDL_BUTTON_LEFT);

/// Positive notches scroll away from the player.
void send_wheel(float notches);

/// Sends a reading of the accelerometer, in the screen's frame.
void send_acceleration(glm::vec3 acceleration);

void send_window_event(SDL_WindowEventID what);

}  // namespace slosh::app
