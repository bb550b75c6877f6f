#pragma once

#include "slosh/geometry/outline.h"

#include <span>

namespace slosh::sim {

/// Returns the traced outline of these particles. It depends on no setting other than the spacing.
geometry::Outline trace_ice_outline(std::span<const Vec2> positions, float spacing);

/// Returns the piece shrunk by a third of a spacing and simplified. A block that fitted its mould exactly
/// would have hundreds of contacts with it, and Box2D would treat each as a collision.
geometry::Outline shrink_for_clearance(const geometry::Outline& piece, float spacing);

/// Returns whether a piece is thick and simple enough to be a rigid body. `margin` is how much the piece will
/// still shrink, in spacings.
bool can_be_ice(const geometry::Outline& piece, float spacing, float margin = 0);

}  // namespace slosh::sim
