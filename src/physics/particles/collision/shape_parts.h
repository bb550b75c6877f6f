#pragma once

#include "slosh/geometry/capsule.h"
#include "slosh/geometry/region.h"

// These functions cut a solid's shape into pieces of about the size of a particle's support. Lengths are in
// solver units.

namespace slosh::physics {

/// Splits the long edges of an outline, and joins the short ones of its curves.
geometry::Outline facets_of(const geometry::Outline& outline);

/// Returns the lines of the parts that are so thin that particles on both sides could be neighbours, and
/// their corners as capsules of no length. `region` is the shape's, and there are no particles outside
/// `area`.
std::vector<geometry::Capsule> thin_parts_of(const geometry::Shape& shape, const geometry::Region& region,
                                             const Aabb& area);

}  // namespace slosh::physics
