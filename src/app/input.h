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
    bool save = false;
    bool toggle_profile = false;
    int lens_steps = 0;

    // In the viewer.
    bool toggle_pause = false;
    bool take_over = false;
    bool to_start = false;
    bool to_end = false;
    int ticks_stepped = 0;
    int seconds_sought = 0;
    int speed_steps = 0;
    std::optional<Segment>
        stroke;  ///< From where the button went down to the pointer, in shares of the window.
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
