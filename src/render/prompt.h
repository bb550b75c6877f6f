#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// The caption's prompt, over the level's hint, at the foot of the board.
void draw_prompt(Canvas& canvas, const Layout& layout, const Caption& caption, const std::string& hint);

}  // namespace slosh
