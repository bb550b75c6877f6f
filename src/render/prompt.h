#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// Draws the prompt at the bottom of the board, with the level's hint below it.
void draw_prompt(Canvas& canvas, const Layout& layout, const Caption& caption, const std::string& hint);

}  // namespace slosh
