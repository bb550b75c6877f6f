#pragma once

#include "marks.h"

// The small parts of machines, as lines and dots.

namespace slosh {

/// Rails, tracks and springs, which go under the bodies.
void draw_guides(const Level& level, const Moment& moment, Marks& marks);

/// Pins, ropes, taps and magnets, which go over all.
void draw_fittings(const Level& level, const Moment& moment, Marks& marks);

}  // namespace slosh
