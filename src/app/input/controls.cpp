#include "app/input/controls.h"

#include "slosh/base/translation.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

namespace slosh::app {
namespace {

constexpr float full_drag_fraction = 0.35f;  // A fraction of the window's shorter side.
// Analogue input is quantised, to keep hand tremor out of the recording.
constexpr double stick_steps = 50;

render::KeyIcon bound_key_icon(saves::Control control, const saves::Settings& settings) {
    for (const std::string& key : settings.bindings.of(control)) {
        if (std::string label = Keyboard::label_of(key); !label.empty()) return {std::move(label)};
    }
    return {"–"};
}

}  // namespace

float full_tilt_drag_distance(const render::Layout& layout, const saves::Settings& settings) {
    return full_drag_fraction * std::min(layout.size.x, layout.size.y) * 100 /
           static_cast<float>(settings.sensitivity);
}

bool steers_by_motion(const Actions& actions, const saves::Settings& settings) {
    return settings.motion_control && actions.up;
}

DVec2 axis_signs_of(const saves::Settings& settings) {
    return {settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1};
}

sim::Intent intent_of(const Actions& actions, const Pointer& pointer, const render::Layout& layout,
                      const saves::Settings& settings) {
    const double gain = settings.sensitivity / 100.0;
    const DVec2 axis_signs = axis_signs_of(settings);
    sim::Intent intent{.keys = actions.direction * axis_signs, .key_rate_scale = gain};
    if (pointer.down && pointer.dragged)
        intent.drag =
            DVec2((pointer.position - pointer.press_position) / full_tilt_drag_distance(layout, settings)) *
            DVec2(1, -1) * axis_signs;

    // The response is gentle near the centre. Sensitivity changes the exponent, so that the full tilt can
    // always be reached.
    const DVec2 push = glm::pow(glm::abs(actions.stick), DVec2(1.5 / gain)) * glm::sign(actions.stick);
    intent.stick = glm::round(push * stick_steps) / stick_steps * axis_signs;
    return intent;
}

sim::Intent for_turned_tray(sim::Intent intent) {
    const auto turn = [](DVec2 on_screen) { return DVec2(on_screen.y, -on_screen.x); };
    intent.keys = turn(intent.keys);
    intent.stick = turn(intent.stick);
    if (intent.drag) intent.drag = turn(*intent.drag);
    if (intent.device_tilt) intent.device_tilt = turn(*intent.device_tilt);
    return intent;
}

render::KeyIcon key_icon_for(saves::Control control, const Input& input, const saves::Settings& settings) {
    if (input.device() == Device::keys)
        return control == saves::Control::pause ? render::KeyIcon{"Esc"} : bound_key_icon(control, settings);
    const std::size_t index =
        static_cast<std::size_t>(control) - static_cast<std::size_t>(saves::Control::rewind);
    if (input.device() == Device::pad) return {input.pads().labels().controls.at(index)};
    constexpr std::array icons{render::Icon::rewind, render::Icon::restart, render::Icon::hint,
                               render::Icon::pause, render::Icon::cube};
    return {"", icons.at(index)};
}

render::KeyIcon confirm_key_icon(const Input& input, render::Icon icon) {
    if (input.device() == Device::pad) return {input.pads().labels().confirm};
    return input.device() == Device::keys ? render::KeyIcon{tr_in("key", "Space")}
                                          : render::KeyIcon{"", icon};
}

render::KeyIcon back_key_icon(const Input& input) {
    if (input.device() == Device::pad) return {input.pads().labels().back};
    return input.device() == Device::keys ? render::KeyIcon{"Esc"} : render::KeyIcon{"", render::Icon::back};
}

ControlScheme hand_scheme_for(const Input& input, bool is_tap) {
    if (input.device() == Device::touch)
        return {{{"", render::Icon::finger}}, is_tap ? tr("Touch") : tr("Slide a finger")};
    if (input.device() == Device::mouse)
        return {{{"", render::Icon::mouse}}, is_tap ? tr("Click") : tr("Drag")};
    if (input.device() == Device::pad) {
        const char* const shoulder = input.pads().labels().right_shoulder;
        return {{{"", render::Icon::joystick}, {shoulder}},
                tr_format("Aim with the right stick, and hold {}", shoulder)};
    }
    ControlScheme keys{{}, tr("Use the mouse, or aim and hold Space")};
    for (const char* const key : {"I", "J", "K", "L"}) keys.key_icons.push_back({Keyboard::label_of(key)});
    return keys;
}

ControlScheme control_scheme_for(const Actions& actions, const saves::Settings& settings, level::View view) {
    const bool tray = view == level::View::top;
    if (steers_by_motion(actions, settings)) return {{{"", render::Icon::phone}}, tr("Tip your device")};
    if (actions.device == Device::pad) return {{{"", render::Icon::joystick}}, tr("Push the left stick")};
    if (actions.device == Device::mouse)
        return {{{"", render::Icon::mouse}}, tray ? tr("Press and drag") : tr("Press and drag sideways")};
    if (actions.device == Device::touch)
        return {{{"", render::Icon::finger}}, tray ? tr("Slide a finger") : tr("Slide a finger sideways")};
    ControlScheme keys{
        {bound_key_icon(saves::Control::left, settings), bound_key_icon(saves::Control::right, settings)},
        tr("Hold a key")};
    if (tray)
        keys.key_icons.insert(keys.key_icons.end(), {bound_key_icon(saves::Control::up, settings),
                                                     bound_key_icon(saves::Control::down, settings)});
    return keys;
}

}  // namespace slosh::app
