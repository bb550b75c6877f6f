#pragma once

#include "slosh/level/replay/replay.h"
#include "slosh/sim/simulation.h"

#include <string>

// These functions measure the quantity that a replay's check tests, and describe it in messages.

namespace slosh::qa {

/// Returns the value that a check tests. `region` must be built from the check's outline. Events are counted
/// by `count_events` instead, and the checker knows the medals.
double measure(const level::Check& check, const geometry::Region& region, const sim::Simulation& simulation);
int count_events(const level::Check& check, sim::Events events);

/// Returns text such as `the fill of "cup" to be at least 1 by 4 s`.
std::string describe(const level::Check& check, const level::Level& level);

/// Formats a measured value. For a check of a body's place, it can also give the body's position.
std::string describe_value(const level::Check& check, double value, const sim::Simulation& simulation);

/// Returns the area that a picture of the failure should highlight.
geometry::Outline highlight_for(const level::Check& check, const sim::Simulation& simulation);

}  // namespace slosh::qa
