#pragma once

#include "slosh/core/vec.h"

namespace slosh {

/// The state of the mouse over the board in one frame.
struct Mouse {
    Vec2 at{0};       ///< In metres.
    float reach = 0;  ///< The mouse hits anything within this distance, in metres.
    bool over = false;
    bool pressed = false;
    bool twice = false;  ///< The press was the second of a double click.
    bool held = false;
    bool dragged = false;  ///< The mouse has moved past the drag threshold since the press.
    bool released = false;
    bool shift = false;
};

}  // namespace slosh
