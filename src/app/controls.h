#pragma once

#include "input.h"
#include "slosh/game/steering.h"
#include "slosh/render/widgets.h"

// These functions turn device input into steering, and describe the controls for prompts.

namespace slosh {

/// Returns the length of the drag that gives the full tilt, in points.
float drag_reach(const Layout& layout, const Settings& settings);

bool steers_by_motion(const Actions& actions, const Settings& settings);

/// Returns the steering that the actions ask for. The pointer counts only if `drags` is set, which means that
/// it is not on a button.
Intent intent_of(const Actions& actions, bool drags, const Layout& layout, const Settings& settings,
                 const Level& level);

/// Returns the icon for rewind, restart, hint, pause or view, on the active device.
Cap cap_for(Control control, const Input& input, const Settings& settings);
Cap cap_to_confirm(const Input& input, Icon icon);
Cap cap_to_go_back(const Input& input);

/// Describes how to tilt the board with the active device.
struct Handling {
    std::vector<Cap> caps;
    std::string words;  ///< For example "Press and drag sideways".
};

Handling handling_for(const Actions& actions, const Settings& settings, View view);

}  // namespace slosh
