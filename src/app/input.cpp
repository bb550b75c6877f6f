#include "input.h"

#include <SDL.h>

#include <algorithm>

namespace slosh {
namespace {

// The share of the window's shorter side that a drag covers for the full tilt.
constexpr double full_drag = 0.35;

// A keyboard with no Latin letters has its keys where others do.
SDL_Keycode key_of(const SDL_Keysym& key) {
    if (key.sym < 0x80) return key.sym;
    switch (key.scancode) {
        case SDL_SCANCODE_R: return SDLK_r;
        case SDL_SCANCODE_T: return SDLK_t;
        case SDL_SCANCODE_COMMA: return SDLK_COMMA;
        case SDL_SCANCODE_PERIOD: return SDLK_PERIOD;
        default: return key.sym;
    }
}

void press(SDL_Keycode key, Actions& actions) {
    switch (key) {
        case SDLK_ESCAPE: actions.quit = true; break;
        case SDLK_r: actions.restart = true; break;
        case SDLK_SPACE: actions.toggle_pause = !actions.toggle_pause; [[fallthrough]];
        case SDLK_RETURN:
        case SDLK_KP_ENTER: actions.confirm = true; break;
        case SDLK_F2: actions.save = true; break;
        case SDLK_F3: actions.toggle_profile = !actions.toggle_profile; break;
        case SDLK_F4: ++actions.lens_steps; break;
        case SDLK_t: actions.take_over = true; break;
        case SDLK_HOME: actions.to_start = true; break;
        case SDLK_END: actions.to_end = true; break;
        case SDLK_UP: ++actions.speed_steps; break;
        case SDLK_DOWN: --actions.speed_steps; break;
        default: break;
    }
}

void press_or_repeat(SDL_Keycode key, Actions& actions) {
    const auto way = [&](SDL_Keycode back, SDL_Keycode on) {
        return (key == on ? 1 : 0) - (key == back ? 1 : 0);
    };
    actions.ticks_stepped += way(SDLK_COMMA, SDLK_PERIOD);
    actions.seconds_sought += way(SDLK_LEFT, SDLK_RIGHT);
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
    const auto stroke = [&] {
        return Segment{Vec2(*drag_start_) / Vec2(window), Vec2(pointer_) / Vec2(window)};
    };
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool left_button = event.button.button == SDL_BUTTON_LEFT;
        if (event.type == SDL_QUIT) {
            actions.quit = true;
        } else if (event.type == SDL_KEYDOWN) {
            if (event.key.repeat == 0) press(key_of(event.key.keysym), actions);
            press_or_repeat(key_of(event.key.keysym), actions);
        } else if (event.type == SDL_MOUSEBUTTONDOWN && left_button) {
            drag_start_ = pointer_ = {event.button.x, event.button.y};
            actions.confirm = true;
        } else if (event.type == SDL_MOUSEMOTION) {
            pointer_ = {event.motion.x, event.motion.y};
        } else if ((event.type == SDL_MOUSEBUTTONUP && left_button) ||
                   (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
            drag_start_.reset();
        }
        if (drag_start_) actions.stroke = stroke();  // a click may be over within a frame
    }
    if (drag_start_) actions.stroke = stroke();
    actions.intent.lean = held_lean();
    if (drag_start_)
        actions.intent.drag =
            DVec2(pointer_ - *drag_start_) * DVec2(1, -1) / (full_drag * std::min(window.x, window.y));
    return actions;
}

}  // namespace slosh
