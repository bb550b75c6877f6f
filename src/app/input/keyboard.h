#pragma once

#include "app/input/actions.h"
#include "slosh/saves/settings.h"

#include <SDL.h>

#include <bitset>

namespace slosh::app {

/// Turns key events into `Actions`. It uses scancodes, so that WASD keeps its shape on any keyboard layout.
class Keyboard {
public:
    void bind(const saves::Bindings& bindings);

    /// While capturing, a key only reports its name. Escape still gives its command.
    void set_capturing(bool capturing) { capturing_ = capturing; }

    /// Returns whether the player has bound this key, or is about to.
    bool claims(const char* key) const;

    /// Stops a key that is held now from repeating.
    void suppress_held() { repeating_ = SDL_SCANCODE_UNKNOWN; }

    void release_all() { held_.reset(); }

    void handle(const SDL_KeyboardEvent& event, Actions& actions);

    /// Adds the state of the held keys. Call this after the frame's events.
    void add_held(Actions& actions);

    /// Returns the label printed on a key, given its name in the settings.
    static std::string label_of(const std::string& key);

    /// Returns whether a key has a fixed function, and so cannot be bound.
    static bool is_reserved(const std::string& key);

private:
    std::optional<saves::Control> control_of(SDL_Scancode key) const;
    void add_menu_step(SDL_Scancode key, Actions& actions) const;
    Command command_for(const SDL_Keysym& key) const;

    std::array<std::array<SDL_Scancode, 2>, saves::control_names.size()> bound_{};
    std::bitset<SDL_NUM_SCANCODES> held_;
    /// Keys pressed in this frame, so that a tap shorter than a frame still counts.
    std::bitset<SDL_NUM_SCANCODES> tapped_;
    SDL_Scancode repeating_ = SDL_SCANCODE_UNKNOWN;
    bool capturing_ = false;
};

}  // namespace slosh::app
