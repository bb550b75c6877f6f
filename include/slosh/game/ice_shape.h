#pragma once

#include "slosh/geometry/outline.h"

#include <span>

namespace slosh {

/// The traced shape of these particles. Nothing but the spacing bears on it.
Outline ice_around(std::span<const Vec2> places, float spacing);

/// A third of a spacing smaller all round, and with few corners. A block that fitted its mould exactly would
/// have hundreds of contacts with it, each of which Box2D would take for a collision.
Outline loosened(const Outline& piece, float spacing);

/// Whether a piece of that is thick enough, and plain enough, to be a body. A `margin`, in spacings, is still
/// to come off.
bool can_be_ice(const Outline& piece, float spacing, float margin = 0);

}  // namespace slosh
