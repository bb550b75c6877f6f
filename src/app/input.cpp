#include "input.h"

#include <utility>

namespace slosh {

Input::Input() {
    if (SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) return;
    for (int index = 0; index < SDL_NumSensors() && !sensor_; ++index) {
        if (SDL_SensorGetDeviceType(index) == SDL_SENSOR_ACCEL) sensor_.reset(SDL_SensorOpen(index));
    }
}

void Input::apply(const Settings& settings) {
    keyboard_.bind(settings.bindings);
    pads_.sense_motion(settings.motion);
}

void Input::settle() {
    keyboard_.settle();
    pads_.settle();
}

Actions Input::poll(const Layout& layout, float density, double seconds) {
    Actions actions;
    actions.device = device_;
    pointer_.pressed = pointer_.released = pointer_.moved = false;
    const auto has_had_its_say = [&] {
        return actions.command != Command::none || !actions.caught_key.empty() || pointer_.pressed ||
               pointer_.released;
    };
    for (SDL_Event event; !has_had_its_say() && SDL_PollEvent(&event) != 0;)
        handle(event, layout, density, actions);

    keyboard_.add_held(actions);
    pads_.add_held(actions, seconds);
    if (reading_) plumb_.feel(*reading_, seconds);
    actions.up = plumb_.up();
    actions.pointer = pointer_;
    device_ = actions.device;
    return actions;
}

void Input::handle(const SDL_Event& event, const Layout& layout, float density, Actions& actions) {
    switch (event.type) {
        case SDL_QUIT: actions.command = Command::quit; break;
        case SDL_WINDOWEVENT: return handle_window(event.window, actions);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return keyboard_.handle(event.key, actions);
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: return handle_mouse(event, density / layout.point, actions);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return handle_finger(event.tfinger, layout.size, actions);
        case SDL_SENSORUPDATE:
            reading_ = {event.sensor.data[0], event.sensor.data[1], event.sensor.data[2]};
            break;
        case SDL_CONTROLLERSENSORUPDATE:
            // A pad's y comes out of its face, and its z points at the player.
            if (pads_.is_in_use(event.csensor.which) && event.csensor.sensor == SDL_SENSOR_ACCEL)
                reading_ = {event.csensor.data[0], -event.csensor.data[2], event.csensor.data[1]};
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            reading_.reset();
            plumb_.forget();
            [[fallthrough]];
        default: return pads_.handle(event, actions);
    }
}

void Input::handle_window(const SDL_WindowEvent& event, Actions& actions) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED || event.event == SDL_WINDOWEVENT_SHOWN)
        has_focus_ = true;
    if (event.event == SDL_WINDOWEVENT_LEAVE && !pointer_.down) pointer_.at = Vec2(-1);
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED ||
        event.event == SDL_WINDOWEVENT_HIDDEN) {
        has_focus_ = false;
        actions.interrupted = true;
        pointer_ = {};
        finger_.reset();
    }
}

void Input::press(Vec2 at) {
    pointer_ = {.at = at, .from = at, .down = true, .pressed = true, .moved = true};
}

void Input::release() {
    pointer_.released = std::exchange(pointer_.down, false);
}

void Input::handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions) {
    if (finger_) return;
    if (event.type == SDL_MOUSEWHEEL) {
        actions.wheel -= event.wheel.preciseY;
    } else if (event.type == SDL_MOUSEMOTION) {
        pointer_.at = Vec2(event.motion.x, event.motion.y) * points_per_unit;
        pointer_.moved = true;
    } else if (event.button.button == SDL_BUTTON_LEFT && event.type == SDL_MOUSEBUTTONDOWN) {
        actions.device = Device::mouse;
        press(Vec2(event.button.x, event.button.y) * points_per_unit);
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        release();
    }
}

void Input::handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions) {
    // A trackpad reports fingers too, and moves the mouse as well.
    if (const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
        type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return;
    const Vec2 at = Vec2(event.x, event.y) * size;
    if (event.type == SDL_FINGERDOWN) {
        actions.device = Device::touch;
        finger_ = event.fingerId;
        return press(at);
    }
    if (finger_ != event.fingerId) return;
    pointer_.at = at;
    pointer_.moved = true;
    if (event.type == SDL_FINGERMOTION) return;
    finger_.reset();
    release();
}

}  // namespace slosh
