#pragma once

#include "marks.h"

// These functions draw the small parts of machines as lines and dots.

namespace slosh {

/// Draws rails, tracks and springs, which go under the bodies.
void draw_guides(const Level& level, const Moment& moment, Marks& marks);

/// Draws hinge pins, ropes, taps and magnets, which go on top of everything else.
void draw_fittings(const Level& level, const Moment& moment, Marks& marks);

}  // namespace slosh
