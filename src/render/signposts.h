#pragma once

#include "slosh/render/moment.h"

// What tells the player where to look.

namespace slosh {

/// On the board: the names of goals, arrows to those out of sight, the place of a prompt, and a drag.
void draw_signposts(Canvas& canvas, const Layout& layout, const glm::mat4& to_clip, const Level& level,
                    const Moment& moment, const Caption& caption);

}  // namespace slosh
