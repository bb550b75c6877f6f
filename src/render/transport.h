#pragma once

#include "slosh/render/canvas.h"
#include "slosh/render/moment.h"

namespace slosh {

/// The viewer's timeline and state.
void draw_transport(Canvas& canvas, const Layout& layout, const Caption& caption, Tilt tilt, View view);

}  // namespace slosh
