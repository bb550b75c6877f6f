#pragma once

#include "slosh/game/simulation.h"
#include "slosh/level/replay.h"

#include <string>

// These functions measure the quantity that a replay's check tests, and describe it in messages.

namespace slosh {

/// Returns the value that a check tests. `region` must be built from the check's outline. Events are counted
/// by `count_events` instead.
double measure(const Check& check, const Region& region, const Simulation& simulation);
int count_for(const Check& check, Events events);

/// Returns text such as `the fill of "cup" to be at least 1 by 4 s`.
std::string describe(const Check& check, const Level& level);

/// Formats a measured value. For a check of a body's place, it can also give the body's position.
std::string describe_found(const Check& check, double value, const Simulation& simulation);

/// Returns the area that a picture of the failure should highlight.
Outline place_of(const Check& check, const Simulation& simulation);

}  // namespace slosh
