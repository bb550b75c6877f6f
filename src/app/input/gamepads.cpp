#include "app/input/gamepads.h"

#include <algorithm>
#include <cmath>

namespace slosh::app {
namespace {

constexpr double dead_zone = 0.16;
constexpr double saturation_zone = 0.95;
constexpr double press_threshold = 0.6;     // This fraction of the stick's travel starts a menu step.
constexpr double release_threshold = 0.35;  // Below this fraction, the step ends.
constexpr double repeat_delay = 0.4;
constexpr double repeat_interval = 0.12;

double axis_of(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(pad, axis) / 32767.0;
}

// The dead zone is circular, so that a slight push keeps its direction. The range is then stretched to a
// square, so that a diagonal reaches the full tilt on both axes, as two keys do.
DVec2 apply_dead_zone(DVec2 stick) {
    const double length = glm::length(stick);
    if (length <= dead_zone) return DVec2(0);
    const double push = std::min((length - dead_zone) / (saturation_zone - dead_zone), 1.0);
    return stick * (push / glm::mix(length, std::max(std::abs(stick.x), std::abs(stick.y)), push));
}

}  // namespace

Gamepads::Gamepads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If this fails, the game runs without gamepads.
}

SDL_GameController* Gamepads::active_pad() const {
    const auto found = pads_.find(in_use_);
    return found == pads_.end() ? nullptr : found->second.get();
}

void Gamepads::add(int index) {
    Pad added(SDL_GameControllerOpen(index), SDL_GameControllerClose);
    if (!added) return;
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(added.get()));
    pads_.try_emplace(id, std::move(added));
    if (active_pad() == nullptr) in_use_ = id;
    enable_accelerometer(accelerometer_enabled_);
}

void Gamepads::handle(const SDL_Event& event, Actions& actions) {
    const auto use = [&](SDL_JoystickID id) {
        in_use_ = id;
        actions.device = Device::pad;
    };
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        add(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(event.cdevice.which);
        if (event.cdevice.which == in_use_ && actions.device == Device::pad) actions.interrupted = true;
        if (pads_.empty() && actions.device == Device::pad) actions.device = Device::keys;
    } else if (event.type == SDL_CONTROLLERAXISMOTION &&
               std::abs(event.caxis.value) > release_threshold * 32767) {
        use(event.caxis.which);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        use(event.cbutton.which);
        press(event.cbutton.button, actions);
    }
}

void Gamepads::press(Uint8 button, Actions& actions) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: actions.command = Command::confirm; break;
        case SDL_CONTROLLER_BUTTON_B: actions.command = Command::back; break;
        case SDL_CONTROLLER_BUTTON_X: actions.command = Command::undo; break;
        case SDL_CONTROLLER_BUTTON_Y: actions.command = Command::restart; break;
        case SDL_CONTROLLER_BUTTON_BACK: actions.command = Command::hint; break;
        case SDL_CONTROLLER_BUTTON_START: actions.command = Command::pause; break;
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: actions.command = Command::toggle_3d; break;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: actions.command = Command::toggle_zoom; break;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: --actions.ticks_stepped; break;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: ++actions.ticks_stepped; break;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: add_menu_step({-1, 0}, actions); break;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: add_menu_step({1, 0}, actions); break;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: add_menu_step({0, -1}, actions); break;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: add_menu_step({0, 1}, actions); break;
        default: break;
    }
}

void Gamepads::add_menu_step(glm::ivec2 menu_direction, Actions& actions) {
    actions.menu_steps.push_back(held_direction_ = menu_direction);
    seconds_to_repeat_ = repeat_delay;
}

void Gamepads::add_held(Actions& actions, double seconds) {
    SDL_GameController* const controller = active_pad();
    if (controller == nullptr) return;
    const auto is_down = [&](SDL_GameControllerButton button) {
        return static_cast<int>(SDL_GameControllerGetButton(controller, button));
    };
    const glm::ivec2 dpad{
        is_down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - is_down(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
        is_down(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - is_down(SDL_CONTROLLER_BUTTON_DPAD_UP)};
    const DVec2 stick{axis_of(controller, SDL_CONTROLLER_AXIS_LEFTX),
                      axis_of(controller, SDL_CONTROLLER_AXIS_LEFTY)};
    actions.direction = glm::clamp(actions.direction + DVec2(dpad.x, -dpad.y), -1.0, 1.0);
    actions.stick = apply_dead_zone({stick.x, -stick.y});
    actions.rewind = actions.rewind || is_down(SDL_CONTROLLER_BUTTON_X) != 0 ||
                     axis_of(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > press_threshold;

    const Vec2 look = apply_dead_zone(
        {axis_of(controller, SDL_CONTROLLER_AXIS_RIGHTX), -axis_of(controller, SDL_CONTROLLER_AXIS_RIGHTY)});
    const bool has_trigger = axis_of(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > press_threshold;
    actions.cursor.push += look;
    actions.cursor.is_down |= has_trigger || is_down(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) != 0;
    actions.cursor.yields_to_camera |= is_down(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) != 0;
    if (has_trigger) {
        actions.camera.zoom += look.y;
    } else {
        actions.camera.orbit += look;
    }

    if (glm::dot(stick, DVec2(stick_direction_)) < release_threshold) stick_direction_ = {0, 0};
    if (const int axis = std::abs(stick.x) > std::abs(stick.y) ? 0 : 1;
        stick_direction_ == glm::ivec2(0) && std::abs(stick[axis]) > press_threshold) {
        stick_direction_[axis] = stick[axis] > 0 ? 1 : -1;
        add_menu_step(stick_direction_, actions);
    } else if (held_direction_ != glm::ivec2(0) &&
               (held_direction_ == dpad || held_direction_ == stick_direction_) &&
               actions.menu_steps.empty() && (seconds_to_repeat_ -= seconds) < 0) {
        actions.menu_steps.push_back(held_direction_);
        seconds_to_repeat_ = repeat_interval;
    }
}

void Gamepads::rumble(float strength) const {
    if (active_pad() == nullptr || strength <= 0) return;
    SDL_GameControllerRumble(active_pad(), static_cast<Uint16>(0xFFFF * square(strength)),
                             static_cast<Uint16>(0xC000 * strength),
                             static_cast<Uint32>(50 + 170 * strength));
}

void Gamepads::enable_accelerometer(bool on) {
    accelerometer_enabled_ = on;
    for (const auto& [id, each] : pads_)
        SDL_GameControllerSetSensorEnabled(each.get(), SDL_SENSOR_ACCEL, on ? SDL_TRUE : SDL_FALSE);
}

bool Gamepads::has_accelerometer() const {
    return active_pad() != nullptr && SDL_GameControllerHasSensor(active_pad(), SDL_SENSOR_ACCEL) == SDL_TRUE;
}

GamepadLabels Gamepads::labels() const {
    switch (active_pad() == nullptr ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(active_pad())) {
        case SDL_CONTROLLER_TYPE_PS3:
            return {{"□", "△", "Select", "Start", "R3"}, "×", "○", "L1", "R1", "L3"};
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return {{"□", "△", "Share", "Opt", "R3"}, "×", "○", "L1", "R1", "L3"};
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
            return {{"X", "Y", "−", "+", "RS"}, "A", "B", "L", "R", "LS"};
        default: return {{"X", "Y", "Back", "Start", "RS"}, "A", "B", "LB", "RB", "LS"};
    }
}

}  // namespace slosh::app
