#pragma once

#include "slosh/game/steering.h"
#include "slosh/render/renderer.h"

namespace slosh {

/// What the player did since the last frame.
struct Actions {
    Intent intent;
    bool quit = false;
    bool restart = false;
    bool confirm = false;  ///< Space, Enter or a click.
    bool toggle_profile = false;
    int lens_steps = 0;
};

/// Reads SDL's events. Keys and the mouse end in one Intent.
class Input {
public:
    Actions poll(Pixels window);

private:
    std::optional<Pixels> drag_start_;
    Pixels pointer_{0};
};

}  // namespace slosh
