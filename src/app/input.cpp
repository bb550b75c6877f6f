#include "input.h"

#include <SDL.h>

#include <algorithm>

namespace slosh {
namespace {

// The share of the window's shorter side that a drag covers for the full tilt.
constexpr double full_drag = 0.35;

void press(SDL_Keycode key, Actions& actions) {
    actions.quit = actions.quit || key == SDLK_ESCAPE;
    actions.restart = actions.restart || key == SDLK_r;
    actions.confirm = actions.confirm || key == SDLK_SPACE || key == SDLK_RETURN || key == SDLK_KP_ENTER;
    actions.toggle_profile = actions.toggle_profile != (key == SDLK_F3);
    actions.lens_steps += key == SDLK_F4 ? 1 : 0;
}

// By place rather than by letter, so that WASD keeps its shape on any keyboard.
DVec2 held_lean() {
    const Uint8* const keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](SDL_Scancode arrow, SDL_Scancode letter) {
        return keys[arrow] != 0 || keys[letter] != 0 ? 1 : 0;
    };
    return {held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
            held(SDL_SCANCODE_UP, SDL_SCANCODE_W) - held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S)};
}

}  // namespace

Actions Input::poll(Pixels window) {
    Actions actions;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool left_button = event.button.button == SDL_BUTTON_LEFT;
        if (event.type == SDL_QUIT) {
            actions.quit = true;
        } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
            // A keyboard with no Latin letters has R where others do.
            const bool latin = event.key.keysym.sym < 0x80;
            press(!latin && event.key.keysym.scancode == SDL_SCANCODE_R ? SDLK_r : event.key.keysym.sym,
                  actions);
        } else if (event.type == SDL_MOUSEBUTTONDOWN && left_button) {
            drag_start_ = pointer_ = {event.button.x, event.button.y};
            actions.confirm = true;
        } else if (event.type == SDL_MOUSEMOTION) {
            pointer_ = {event.motion.x, event.motion.y};
        } else if ((event.type == SDL_MOUSEBUTTONUP && left_button) ||
                   (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
            drag_start_.reset();
        }
    }
    actions.intent.lean = held_lean();
    if (drag_start_)
        actions.intent.drag =
            DVec2(pointer_ - *drag_start_) * DVec2(1, -1) / (full_drag * std::min(window.x, window.y));
    return actions;
}

}  // namespace slosh
