#pragma once

#include "slosh/geometry/outline.h"

namespace slosh::geometry {

/// Returns the shortest segments across the bottlenecks of a clean outline that are narrower than `width`,
/// narrowest first. A corner or a wedge is not a bottleneck. A long channel gives several segments. The
/// search has a work limit, so it may miss some in a very detailed outline.
std::vector<Segment> find_bottlenecks(const Outline& outline, float width);

}  // namespace slosh::geometry
