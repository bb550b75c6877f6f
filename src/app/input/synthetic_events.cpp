#include "slosh/app/input/synthetic_events.h"

namespace slosh::app {

void send_back() {
    SDL_Event event{};
    event.type = go_back_event;
    SDL_PushEvent(&event);
}

void send_finger(SDL_EventType type, Vec2 at, SDL_FingerID finger) {
    SDL_Event event{};
    event.tfinger = {type, 0, 0, finger, at.x, at.y, 0, 0, 1, 0};
    SDL_PushEvent(&event);
}

void send_mouse(SDL_EventType type, Vec2 at, Uint8 button) {
    glm::ivec2 size(0);
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &size.x, &size.y);
    const glm::ivec2 place = at * Vec2(size);
    SDL_Event event{};
    event.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, place.x, place.y, 0, 0};
    SDL_PushEvent(&event);
    if (type == SDL_MOUSEMOTION) return;
    event.button = {type, 0, 0, 0, button, 0, 1, 0, place.x, place.y};
    SDL_PushEvent(&event);
}

void send_wheel(float notches) {
    SDL_Event event{};
    event.type = SDL_MOUSEWHEEL;
    event.wheel.preciseY = notches;
    SDL_PushEvent(&event);
}

void send_acceleration(glm::vec3 acceleration) {
    SDL_Event event{};
    event.type = SDL_SENSORUPDATE;
    for (int axis = 0; axis < 3; ++axis) event.sensor.data[axis] = acceleration[axis];
    SDL_PushEvent(&event);
}

void send_window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = what;
    SDL_PushEvent(&event);
}

}  // namespace slosh::app
