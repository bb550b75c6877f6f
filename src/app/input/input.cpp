#include "app/input/input.h"

#include "slosh/app/input/synthetic_events.h"

#include <utility>

namespace slosh::app {

namespace {

// Windows reports gravity, while other systems report the opposite force. SDL 2 does not correct this.
#ifdef _WIN32
constexpr double sensor_sign = -1;
#else
constexpr double sensor_sign = 1;
#endif

}  // namespace

// A computer's sensor uses the axes of its screen in landscape.
int display_quarter_turns() {
    switch (SDL_GetDisplayOrientation(0)) {
        case SDL_ORIENTATION_PORTRAIT_FLIPPED: return 1;
        case SDL_ORIENTATION_LANDSCAPE_FLIPPED: return 2;
        case SDL_ORIENTATION_PORTRAIT: return 3;
        default: return 0;
    }
}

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

void Input::suppress_repeats() {
    keyboard_.suppress_held();
    pads_.suppress_held();
    pointers_.expect_second_tap();
}

void Input::release_all() {
    suppress_repeats();
    keyboard_.release_all();
    pointers_.cancel_all();
    has_focus_ = true;
}

Actions Input::poll(const render::Layout& layout, float density, double seconds) {
    Actions actions;
    actions.device = device_;
    pointers_.begin_frame(seconds);
    const auto should_stop = [&] {
        return actions.command != Command::none || !actions.captured_key.empty() || pointers_.has_click();
    };
    for (SDL_Event event; !should_stop() && SDL_PollEvent(&event) != 0;)
        handle(event, layout, density, actions);

    keyboard_.add_held(actions);
    pads_.add_held(actions, seconds);
    if (reading_ == glm::dvec3(0)) clear_reading();  // The sensor has stopped.
    if (reading_) tilt_sensor_.add_reading(*reading_, seconds);
    actions.up = tilt_sensor_.up();
    actions.pointers = pointers_.all();
    device_ = actions.device;
    return actions;
}

void Input::handle(const SDL_Event& event, const render::Layout& layout, float density, Actions& actions) {
    // A stick at rest may send events too. One that is pushed shows in `stick`.
    constexpr std::array<Uint32, 4> noise{SDL_SENSORUPDATE, SDL_CONTROLLERSENSORUPDATE,
                                          SDL_CONTROLLERAXISMOTION, SDL_JOYAXISMOTION};
    actions.has_events |= std::find(noise.begin(), noise.end(), event.type) == noise.end();
    switch (event.type) {
        case SDL_QUIT: actions.command = Command::quit; break;
        case SDL_WINDOWEVENT: return handle_window(event.window, actions);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return keyboard_.handle(event.key, actions);
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: return pointers_.handle_mouse(event, density / layout.pixels_per_point, actions);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
        case finger_cancel_event: return pointers_.handle_finger(event.tfinger, layout.size, actions);
        case go_back_event:
            actions.command = Command::back;
            actions.from_browser = true;
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE: return handle_drop(event.drop, actions);
        case SDL_SENSORUPDATE:
            reading_ = sensor_sign * sim::to_screen_frame(
                                         {event.sensor.data[0], event.sensor.data[1], event.sensor.data[2]},
                                         display_quarter_turns());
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
    if (event.event == SDL_WINDOWEVENT_LEAVE) pointers_.handle_mouse_leaving();
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED ||
        event.event == SDL_WINDOWEVENT_HIDDEN) {
        release_all();
        has_focus_ = false;
        actions.interrupted = true;
    }
}

void Input::handle_drop(const SDL_DropEvent& event, Actions& actions) {
    const std::unique_ptr<char, void (*)(void*)> file(event.file, SDL_free);
    if (event.type == SDL_DROPFILE) dropping_.emplace_back(file.get());
    if (event.type == SDL_DROPCOMPLETE) actions.dropped_files = std::exchange(dropping_, {});
}

}  // namespace slosh::app
