#pragma once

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

}  // namespace slosh
