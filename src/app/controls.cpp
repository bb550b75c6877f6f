#include "controls.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr float full_drag = 0.35f;  // A fraction of the window's shorter side.
// Analogue input is quantised, to keep hand tremor out of the recording.
constexpr double stick_steps = 50;
constexpr double steps_a_degree = 5;

Cap key_cap(Control control, const Settings& settings) {
    for (const std::string& key : settings.bindings.of(control)) {
        if (std::string label = Keyboard::label_of(key); !label.empty()) return {std::move(label)};
    }
    return {"–"};
}

}  // namespace

float drag_reach(const Layout& layout, const Settings& settings) {
    return full_drag * std::min(layout.size.x, layout.size.y) * 100 /
           static_cast<float>(settings.sensitivity);
}

bool steers_by_motion(const Actions& actions, const Settings& settings) {
    return settings.motion && actions.up;
}

Intent intent_of(const Actions& actions, bool drags, const Layout& layout, const Settings& settings,
                 const Level& level) {
    const double gain = settings.sensitivity / 100.0;
    const DVec2 sense{settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1};
    Intent intent{.lean = actions.lean * sense, .briskness = gain};
    if (drags && actions.pointer.down)
        intent.drag = DVec2((actions.pointer.at - actions.pointer.from) / drag_reach(layout, settings)) *
                      DVec2(1, -1) * sense;

    // The response is gentle near the centre. Sensitivity changes the exponent, so that the full tilt can
    // always be reached.
    const DVec2 push = glm::pow(glm::abs(actions.stick), DVec2(1.5 / gain)) * glm::sign(actions.stick);
    intent.stick = glm::round(push * stick_steps) / stick_steps * sense;

    if (steers_by_motion(actions, settings)) {
        const Tilt held =
            tilt_of_device(*actions.up, settings.rest == Settings().rest ? actions.ease : settings.rest,
                           level) *
            (level.turns_freely() ? 1 : gain);
        intent.angles = glm::round(held * steps_a_degree) / steps_a_degree * sense;
    }
    return intent;
}

Cap cap_for(Control control, const Input& input, const Settings& settings) {
    if (input.device() == Device::keys)
        return control == Control::pause ? Cap{"Esc"} : key_cap(control, settings);
    const std::size_t index = static_cast<std::size_t>(control) - static_cast<std::size_t>(Control::rewind);
    if (input.device() == Device::pad) return {input.pads().labels().controls.at(index)};
    constexpr std::array icons{Icon::rewind, Icon::restart, Icon::hint, Icon::pause, Icon::cube};
    return {"", icons.at(index)};
}

Cap cap_to_confirm(const Input& input, Icon icon) {
    if (input.device() == Device::pad) return {input.pads().labels().confirm};
    return input.device() == Device::keys ? Cap{"Space"} : Cap{"", icon};
}

Cap cap_to_go_back(const Input& input) {
    if (input.device() == Device::pad) return {input.pads().labels().back};
    return input.device() == Device::keys ? Cap{"Esc"} : Cap{"", Icon::back};
}

Handling handling_for(const Actions& actions, const Settings& settings, View view) {
    const bool tray = view == View::top;
    if (steers_by_motion(actions, settings)) return {{{"", Icon::phone}}, "Tip your device"};
    if (actions.device == Device::pad) return {{{"", Icon::stick}}, "Push the left stick"};
    if (actions.device == Device::mouse)
        return {{{"", Icon::mouse}}, tray ? "Press and drag" : "Press and drag sideways"};
    if (actions.device == Device::touch)
        return {{{"", Icon::finger}}, tray ? "Slide a finger" : "Slide a finger sideways"};
    Handling keys{{key_cap(Control::left, settings), key_cap(Control::right, settings)}, "Hold a key"};
    if (tray)
        keys.caps.insert(keys.caps.end(), {key_cap(Control::up, settings), key_cap(Control::down, settings)});
    return keys;
}

}  // namespace slosh
