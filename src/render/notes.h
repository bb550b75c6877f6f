#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

// Words and marks that explain a picture.

namespace slosh {

/// A dotted line around a place on the board.
void draw_place(Canvas& canvas, const Layout& layout, const glm::mat4& board_to_clip, const Outline& place);

/// The one line of a bare frame.
void draw_label(Canvas& canvas, const Moment& moment, const Caption& caption);

void draw_card(Canvas& canvas, const std::string& title, std::span<const Note> lines);

}  // namespace slosh
