#pragma once

#include "input.h"
#include "slosh/game/steering.h"
#include "slosh/render/widgets.h"

// What the player's devices mean for the board, and what to call them.

namespace slosh {

/// How far a drag goes for the full tilt, in points.
float drag_reach(const Layout& layout, const Settings& settings);

bool steers_by_motion(const Actions& actions, const Settings& settings);

/// The pointer counts only if it `drags`, and is not on some button.
Intent intent_of(const Actions& actions, bool drags, const Layout& layout, const Settings& settings,
                 const Level& level);

/// For rewind, restart, hint, pause or view, on the device in use.
Cap cap_for(Control control, const Input& input, const Settings& settings);
Cap cap_to_confirm(const Input& input, Icon icon);
Cap cap_to_go_back(const Input& input);

/// How the board is tilted on the device in use.
struct Handling {
    std::vector<Cap> caps;
    std::string words;  ///< As in "Press and drag sideways".
};

Handling handling_for(const Actions& actions, const Settings& settings, View view);

}  // namespace slosh
