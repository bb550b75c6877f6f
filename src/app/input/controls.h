#pragma once

#include "app/input/input.h"
#include "slosh/render/hud/widgets.h"
#include "slosh/sim/input/steering.h"

// These functions turn device input into steering, and describe the controls for prompts.

namespace slosh::app {

/// Returns the length of the drag that gives the full tilt, in points.
float full_tilt_drag_distance(const render::Layout& layout, const saves::Settings& settings);

bool steers_by_motion(const Actions& actions, const saves::Settings& settings);

/// Returns the steering that the keys, the stick and this pointer ask for. A press steers only once it moves.
sim::Intent intent_of(const Actions& actions, const Pointer& pointer, const render::Layout& layout,
                      const saves::Settings& settings);

/// Converts steering from the screen's axes to those of a tray that is drawn turned.
sim::Intent for_turned_tray(sim::Intent intent);

/// Returns the signs by which the player has inverted each axis.
DVec2 axis_signs_of(const saves::Settings& settings);

/// Returns the icon for rewind, restart, hint, pause or view, on the active device.
render::KeyIcon key_icon_for(saves::Control control, const Input& input, const saves::Settings& settings);
render::KeyIcon confirm_key_icon(const Input& input, render::Icon icon);
render::KeyIcon back_key_icon(const Input& input);

/// Describes how to tilt the board, or how to use the hand, with the active device.
struct ControlScheme {
    std::vector<render::KeyIcon> key_icons;
    std::string text;  ///< For example "Press and drag sideways".
};

ControlScheme control_scheme_for(const Actions& actions, const saves::Settings& settings, level::View view);

/// The text names what the player points with, for example "Drag a finger".
ControlScheme hand_scheme_for(const Input& input, bool is_tap);

}  // namespace slosh::app
