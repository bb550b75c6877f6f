#pragma once

#include "slosh/render/frame_options.h"

namespace slosh::render {

/// Draws a prompt that has no words: its keys, and a little board that they tilt if it has a demonstration.
void draw_picture_prompt(gfx::Canvas& canvas, const Layout& layout, const Prompt& prompt, level::View view);

}  // namespace slosh::render
