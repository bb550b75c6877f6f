#pragma once

#include "slosh/gfx/canvas.h"
#include "slosh/render/render_state.h"

// These functions draw annotations on an image of the board.

namespace slosh::render {

/// Draws a dotted line around a region of the board.
void draw_highlight(gfx::Canvas& canvas, const Layout& layout, const glm::mat4& board_to_clip,
                    const geometry::Outline& region);

/// Draws the single status line of HudMode::minimal.
void draw_status_line(gfx::Canvas& canvas, const RenderState& state, const FrameOptions& options);

void draw_text_card(gfx::Canvas& canvas, const std::string& title, std::span<const Note> lines);

}  // namespace slosh::render
