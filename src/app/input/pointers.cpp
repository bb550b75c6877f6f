#include "app/input/pointers.h"

#include "slosh/app/input/synthetic_events.h"

#include <utility>

namespace slosh::app {
namespace {

constexpr double double_tap_seconds = 0.4;
constexpr float double_tap_distance = 40;  // In points.

void move_pointer(Pointer& pointer, Vec2 to) {
    if (to == pointer.position) return;
    pointer.position = to;
    pointer.path.push_back(to);
    if (pointer.down && glm::distance(to, pointer.press_position) > Pointer::drag_threshold)
        pointer.dragged = true;
}

}  // namespace

void Pointers::begin_frame(double seconds) {
    // A tap that waited in the queue while a screen was loading still belongs to the double tap.
    constexpr double max_frame_seconds = 0.1;
    second_tap_seconds_left_ -= std::min(seconds, max_frame_seconds);
    std::erase_if(pointers_, [](const Pointer& each) { return each.id != Pointer::mouse && !each.down; });
    for (Pointer& pointer : pointers_) {
        pointer.pressed = pointer.released = false;
        pointer.path = {pointer.position};
    }
}

Pointer Pointers::pressed_at(std::int64_t id, Vec2 at) const {
    return {.id = id,
            .position = at,
            .press_position = at,
            .path = {at},
            .down = true,
            .second_tap = second_tap_seconds_left_ > 0 && glm::distance(at, first_tap_) < double_tap_distance,
            .pressed = true};
}

void Pointers::handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions) {
    if (pointers_.size() > 1) return;
    if (event.type == SDL_MOUSEWHEEL) {
        actions.wheel -= event.wheel.preciseY;
    } else if (event.type == SDL_MOUSEMOTION) {
        const Vec2 at = Vec2(event.motion.x, event.motion.y) * points_per_unit;
        if (orbiting_) actions.camera.drag += at - mouse().position;
        move_pointer(mouse(), at);
    } else if (event.button.button == SDL_BUTTON_LEFT && event.type == SDL_MOUSEBUTTONDOWN) {
        actions.device = Device::mouse;
        mouse() = pressed_at(Pointer::mouse, Vec2(event.button.x, event.button.y) * points_per_unit);
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        mouse().released = std::exchange(mouse().down, false);
    } else if (event.button.button == SDL_BUTTON_RIGHT || event.button.button == SDL_BUTTON_MIDDLE) {
        orbiting_ = event.type == SDL_MOUSEBUTTONDOWN;
        move_pointer(mouse(), Vec2(event.button.x, event.button.y) * points_per_unit);
    }
}

void Pointers::handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions) {
    // A trackpad reports fingers too, and moves the mouse as well.
    if (const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
        type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return;
    const Vec2 at = Vec2(event.x, event.y) * size;
    const auto finger = std::find_if(pointers_.begin() + 1, pointers_.end(),
                                     [&](const Pointer& each) { return each.id == event.fingerId; });
    if (event.type == SDL_FINGERDOWN) {
        actions.device = Device::touch;
        if (finger != pointers_.end()) pointers_.erase(finger);
        pointers_.push_back(pressed_at(event.fingerId, at));
    } else if (finger != pointers_.end() && event.type == finger_cancel_event) {
        pointers_.erase(finger);
    } else if (finger != pointers_.end()) {
        move_pointer(*finger, at);
        if (event.type == SDL_FINGERUP) finger->released = std::exchange(finger->down, false);
    }
}

void Pointers::handle_mouse_leaving() {
    if (!mouse().down && !orbiting_) mouse().position = Vec2(-1);
}

bool Pointers::has_click() const {
    return std::any_of(pointers_.begin(), pointers_.end(),
                       [](const Pointer& each) { return each.pressed || each.released; });
}

void Pointers::expect_second_tap() {
    for (const Pointer& pointer : pointers_) {
        if (!pointer.released) continue;
        first_tap_ = pointer.position;
        second_tap_seconds_left_ = double_tap_seconds;
    }
}

void Pointers::cancel_all() {
    pointers_ = {Pointer()};
    orbiting_ = false;
}

}  // namespace slosh::app
