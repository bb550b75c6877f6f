#include "app/input/input.h"

#include <algorithm>
#include <utility>

namespace slosh::app {

namespace {

// Windows reports gravity, while other systems report the opposite force. SDL 2 does not correct this.
#ifdef _WIN32
constexpr double sensor_sign = -1;
#else
constexpr double sensor_sign = 1;
#endif

// Returns the screen's rotation. A computer's sensor uses the axes of its screen in landscape.
int screen_quarter_turns() {
    switch (SDL_GetDisplayOrientation(0)) {
        case SDL_ORIENTATION_PORTRAIT_FLIPPED: return 1;
        case SDL_ORIENTATION_LANDSCAPE_FLIPPED: return 2;
        case SDL_ORIENTATION_PORTRAIT: return 3;
        default: return 0;
    }
}

}  // namespace

Input::Input(Device initial_device) : device_(initial_device) {
    if (SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) return;
    for (int index = 0; index < SDL_NumSensors() && !sensor_; ++index) {
        if (SDL_SensorGetDeviceType(index) == SDL_SENSOR_ACCEL) sensor_.reset(SDL_SensorOpen(index));
    }
}

void Input::apply(const saves::Settings& settings) {
    keyboard_.bind(settings.bindings);
    pads_.enable_accelerometer(settings.motion_control);
    if (!settings.motion_control && pads_.has_accelerometer()) clear_reading();
}

void Input::clear_reading() {
    reading_.reset();
    tilt_sensor_.reset();
}

void Input::suppress_held() {
    keyboard_.suppress_held();
    pads_.suppress_held();
}

void Input::release_all() {
    suppress_held();
    keyboard_.release_all();
    has_focus_ = true;
    pointer_ = {};
    fingers_.clear();
    orbiting_by_mouse_ = false;
}

Actions Input::poll(const render::Layout& layout, float density, double seconds) {
    Actions actions;
    actions.device = device_;
    pointer_.pressed = pointer_.released = pointer_.moved = false;
    // When the newest finger is lifted, the one before it becomes the pointer.
    if (!pointer_.down && !fingers_.empty()) press(fingers_.back().second);
    const auto should_stop = [&] {
        return actions.command != Command::none || !actions.captured_key.empty() || pointer_.pressed ||
               pointer_.released;
    };
    for (SDL_Event event; !should_stop() && SDL_PollEvent(&event) != 0;)
        handle(event, layout, density, actions);

    keyboard_.add_held(actions);
    pads_.add_held(actions, seconds);
    if (reading_ == glm::dvec3(0)) clear_reading();  // The sensor has stopped.
    if (reading_) tilt_sensor_.add_reading(*reading_, seconds);
    actions.up = tilt_sensor_.up();
    if (!neutral_up_ && actions.up && std::abs(actions.up->x) < 0.9)
        neutral_up_ = glm::normalize(*actions.up * glm::dvec3(0, 1, 1));
    actions.neutral_up = neutral_up_.value_or(actions.neutral_up);
    actions.pointer = pointer_;
    actions.camera.by_fingers = orbiting_by_fingers_;
    orbiting_by_fingers_ = orbiting_by_fingers_ && !fingers_.empty();
    device_ = actions.device;
    return actions;
}

void Input::handle(const SDL_Event& event, const render::Layout& layout, float density, Actions& actions) {
    switch (event.type) {
        case SDL_QUIT: actions.command = Command::quit; break;
        case SDL_WINDOWEVENT: return handle_window(event.window, actions);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return keyboard_.handle(event.key, actions);
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: return handle_mouse(event, density / layout.pixels_per_point, actions);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return handle_finger(event.tfinger, layout.size, actions);
        case SDL_SENSORUPDATE:
            reading_ = sensor_sign * sim::to_screen_frame(
                                         {event.sensor.data[0], event.sensor.data[1], event.sensor.data[2]},
                                         screen_quarter_turns());
            break;
        case SDL_CONTROLLERSENSORUPDATE:
            // A gamepad's y axis points out of its face, and its z axis points at the player.
            if (pads_.is_in_use(event.csensor.which) && event.csensor.sensor == SDL_SENSOR_ACCEL)
                reading_ = {event.csensor.data[0], -event.csensor.data[2], event.csensor.data[1]};
            break;
        case SDL_CONTROLLERDEVICEREMOVED: clear_reading(); [[fallthrough]];
        default: return pads_.handle(event, actions);
    }
}

void Input::handle_window(const SDL_WindowEvent& event, Actions& actions) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED || event.event == SDL_WINDOWEVENT_SHOWN)
        has_focus_ = true;
    if (event.event == SDL_WINDOWEVENT_LEAVE && !pointer_.down && !orbiting_by_mouse_)
        pointer_.position = Vec2(-1);
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED ||
        event.event == SDL_WINDOWEVENT_HIDDEN) {
        release_all();
        has_focus_ = false;
        actions.interrupted = true;
    }
}

void Input::press(const Segment& drag) {
    pointer_ = {
        .position = drag.to, .press_position = drag.from, .down = true, .pressed = true, .moved = true};
}

void Input::release() {
    pointer_.released = std::exchange(pointer_.down, false);
}

void Input::handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions) {
    if (!fingers_.empty()) return;
    if (event.type == SDL_MOUSEWHEEL) {
        actions.wheel -= event.wheel.preciseY;
    } else if (event.type == SDL_MOUSEMOTION) {
        const Vec2 at = Vec2(event.motion.x, event.motion.y) * points_per_unit;
        if (orbiting_by_mouse_) actions.camera.drag += at - pointer_.position;
        pointer_.position = at;
        pointer_.moved = true;
    } else if (event.button.button == SDL_BUTTON_LEFT && event.type == SDL_MOUSEBUTTONDOWN) {
        actions.device = Device::mouse;
        const Vec2 at = Vec2(event.button.x, event.button.y) * points_per_unit;
        press({at, at});
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        release();
    } else if (event.button.button == SDL_BUTTON_RIGHT || event.button.button == SDL_BUTTON_MIDDLE) {
        orbiting_by_mouse_ = event.type == SDL_MOUSEBUTTONDOWN;
        pointer_.position = Vec2(event.button.x, event.button.y) * points_per_unit;
    }
}

void Input::handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions) {
    // A trackpad reports fingers too, and moves the mouse as well.
    if (const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
        type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return;
    const Vec2 at = Vec2(event.x, event.y) * size;
    const auto is_this = [&](const auto& finger) { return finger.first == event.fingerId; };
    if (event.type == SDL_FINGERDOWN) {
        actions.device = Device::touch;
        std::erase_if(fingers_, is_this);
        fingers_.emplace_back(event.fingerId, Segment{at, at});
        orbiting_by_fingers_ = orbiting_by_fingers_ || fingers_.size() > 1;
        return press({at, at});
    }
    const auto finger = std::find_if(fingers_.begin(), fingers_.end(), is_this);
    if (finger == fingers_.end()) return;
    const Vec2 before = std::exchange(finger->second.to, at);
    if (fingers_.size() == 2) {
        constexpr float min_separation = 20;  // In points.
        const Vec2 other = fingers_[finger == fingers_.begin() ? 1 : 0].second.to;
        actions.camera.drag += (at - before) / 2.0f;
        actions.camera.pinch *= std::max(glm::distance(at, other), min_separation) /
                                std::max(glm::distance(before, other), min_separation);
    }
    if (finger + 1 == fingers_.end()) {
        pointer_.position = at;
        pointer_.moved = true;
        if (event.type == SDL_FINGERUP) release();
    }
    if (event.type == SDL_FINGERUP) fingers_.erase(finger);
}

}  // namespace slosh::app
