#pragma once

#include "slosh/core/vec.h"

namespace slosh {

/// The mouse on the board, in one frame.
struct Mouse {
    Vec2 at{0};       ///< In metres,
    float reach = 0;  ///< as is this: how near counts as on a thing.
    bool over = false;
    bool pressed = false;
    bool twice = false;  ///< That press was a double click.
    bool held = false;
    bool dragged = false;  ///< Since the press, by more than a tremble.
    bool released = false;
    bool shift = false;
};

}  // namespace slosh
