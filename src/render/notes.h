#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

// These functions draw annotations on an image of the board.

namespace slosh {

/// Draws a dotted line around a region of the board.
void draw_place(Canvas& canvas, const Layout& layout, const glm::mat4& board_to_clip, const Outline& place);

/// Draws the single status line of HudMode::minimal.
void draw_label(Canvas& canvas, const Moment& moment, const Caption& caption);

void draw_card(Canvas& canvas, const std::string& title, std::span<const Note> lines);

}  // namespace slosh
