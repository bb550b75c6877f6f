#pragma once

#include "actions.h"
#include "slosh/saves/settings.h"

#include <SDL.h>

#include <bitset>

namespace slosh {

/// Keys count by their place and not their letter, so that WASD keeps its shape on any keyboard.
class Keyboard {
public:
    void bind(const Bindings& bindings);

    /// The next key does nothing but give its name, or Escape its command.
    void catch_key(bool catching) { catching_ = catching; }

    /// A key that is held now does not repeat.
    void settle() { repeating_ = SDL_SCANCODE_UNKNOWN; }

    void let_go() { held_.reset(); }

    void handle(const SDL_KeyboardEvent& event, Actions& actions);

    /// For the end of a frame's events.
    void add_held(Actions& actions);

    /// What is written on the key that the settings call so.
    static std::string label_of(const std::string& key);

    /// Whether a key has a job of its own, and cannot be bound.
    static bool is_reserved(const std::string& key);

private:
    std::optional<Control> control_of(SDL_Scancode key) const;
    void step(SDL_Scancode key, Actions& actions) const;
    Command command_for(const SDL_Keysym& key) const;

    std::array<std::array<SDL_Scancode, 2>, control_names.size()> bound_{};
    std::bitset<SDL_NUM_SCANCODES> held_;
    std::bitset<SDL_NUM_SCANCODES> tapped_;  ///< So that a tap within one frame still counts.
    SDL_Scancode repeating_ = SDL_SCANCODE_UNKNOWN;
    bool catching_ = false;
};

}  // namespace slosh
