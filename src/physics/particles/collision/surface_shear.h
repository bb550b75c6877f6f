#pragma once

// Resting particles form a lattice. Even with no load on it, it can hold a small body whose density is within
// a few percent of the liquid's. So the surface of a body that should sink or rise pushes the particles that
// touch it from its front towards its back, until it moves. The body gets the opposite of each push.

#include "physics/particles/collision/body_surfaces.h"

namespace slosh::physics {

/// Sets the `shear` of the submerged bodies for this tick. Their gaps must be known.
void update_shear(BodySurfaces& surfaces, Solids& solids, Vec2 gravity);

/// Returns the push along a body's surface, for each unit of overlap. It follows the way that liquid flows
/// round the body, and fades as the particle gains speed. `slip` is that speed along perp(normal).
float shear_at(Vec2 shear, Vec2 arm, Vec2 normal, float slip, Vec2 gravity);

}  // namespace slosh::physics
