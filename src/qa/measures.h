#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/replay.h"

#include <string>

// What a check measures, and how to say so.

namespace slosh {

/// `region` is the check's own. For events, see `count_for`.
double measure(const Check& check, const Region& region, const Simulation& simulation);
int count_for(const Check& check, Events events);

/// Such as `the fill of "cup" to be at least 1 by 4 s`.
std::string describe(const Check& check, const Level& level);

/// A measured value, or for a place where the body is.
std::string describe_found(const Check& check, double value, const Simulation& simulation);

/// What a picture of a failure should point out.
Outline place_of(const Check& check, const Simulation& simulation);

}  // namespace slosh
