#pragma once

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"

#include <functional>

// These functions cut a solid's shape into pieces of about the size of a particle's support. Lengths are in
// solver units.

namespace slosh::physics {

/// Splits the long edges of an outline, and joins the short ones of its curves.
geometry::Outline facets_of(const geometry::Outline& outline);

/// Returns the lines of the parts that are so thin that particles on both sides could be neighbours, and
/// their corners as capsules of no length. `is_open` tells whether a particle could be at a point.
std::vector<geometry::Capsule> thin_parts_of(const geometry::Shape& shape,
                                             const std::function<bool(Vec2)>& is_open);

/// This does the same for some of the edges of a filled shape, in any order.
std::vector<geometry::Capsule> thin_parts_of(std::span<const Segment> edges,
                                             const std::function<bool(Vec2)>& is_open);

}  // namespace slosh::physics
