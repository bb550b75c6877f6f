#pragma once

#include "slosh/geometry/outline.h"

namespace slosh {

/// The shortest ways across a tidy outline's necks that are under `width` wide, narrowest first. A corner or
/// a wedge is no neck. A long channel gives several, and a very crowded outline may not give all.
std::vector<Segment> narrows_in(const Outline& outline, float width);

}  // namespace slosh
