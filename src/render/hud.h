#pragma once

#include "slosh/render/camera.h"
#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

namespace slosh {

/// Draws the title, the goal gauge, the clock, the buttons and the banner.
void draw_hud(Canvas& canvas, const Layout& layout, const Level& level, const Moment& moment,
              const Caption& caption);

}  // namespace slosh
