#pragma once

#include "slosh/base/vec.h"

#include <SDL.h>

// These are input devices for tests. They reach the game through SDL's events, as real devices do.

namespace slosh {

/// A virtual gamepad that stays plugged in for the lifetime of this object.
class VirtualPad {
public:
    VirtualPad();
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void set(SDL_GameControllerButton button, bool down) const;
    void set(SDL_GameControllerAxis axis, double share) const;

    int rumbles() const { return rumbles_; }

private:
    int index_;
    SDL_Joystick* joystick_;
    int rumbles_ = 0;
};

void send_key(SDL_Scancode key, bool down);

/// `at` is a fraction of the window's size.
void send_finger(SDL_EventType type, Vec2 at, SDL_FingerID finger = 1);
void send_mouse(SDL_EventType type, Vec2 at);
void send_wheel(float notches);
void send_reading(float x, float y, float z);
void send_to_window(SDL_WindowEventID what);

}  // namespace slosh
