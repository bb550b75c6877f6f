#pragma once

#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws the prompt at the bottom of the board, with the level's hint below it.
void draw_prompt(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options,
                 const std::string& hint);

}  // namespace slosh::render
