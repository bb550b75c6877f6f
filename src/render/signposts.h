#pragma once

#include "slosh/render/moment.h"

// These overlays tell the player where to look.

namespace slosh {

/// Draws the goals' labels, arrows to off-screen goals, a ring at the prompt's position, and the drag
/// gesture.
void draw_signposts(Canvas& canvas, const Layout& layout, const glm::mat4& to_clip, const Level& level,
                    const Moment& moment, const Caption& caption);

}  // namespace slosh
