#pragma once

#include "slosh/render/render_state.h"

namespace slosh::render {

/// Draws the prompt at the bottom of the board, with the level's hint below it. In a short window they go
/// beside the board, as far down as `side_bottom`.
void draw_prompt(gfx::Canvas& canvas, const Layout& layout, const FrameOptions& options, std::string hint,
                 float side_bottom);

}  // namespace slosh::render
