#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

namespace slosh {

/// Draws the replay viewer's timeline and status text.
void draw_transport(Canvas& canvas, const Layout& layout, const Caption& caption, Tilt tilt, View view);

}  // namespace slosh
