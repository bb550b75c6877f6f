#pragma once

#include "slosh/base/vec.h"

namespace slosh::editor {

/// The state of the mouse over the board in one frame.
struct MouseState {
    Vec2 position{0};       ///< In metres.
    float pick_radius = 0;  ///< The mouse hits anything within this distance, in metres.
    bool hovered = false;
    bool pressed = false;
    bool double_clicked = false;  ///< The press was the second of a double click.
    bool held = false;
    bool dragged = false;  ///< The mouse has moved past the drag threshold since the press.
    bool released = false;
    bool shift = false;
};

}  // namespace slosh::editor
