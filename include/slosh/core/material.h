#pragma once

#include "slosh/core/stuff.h"

namespace slosh {

/// What makes one liquid move unlike another.
struct Material {
    float density = 1;    ///< Relative to water. Lighter liquids rise through heavier ones.
    float viscosity = 0;  ///< 0 runs like water, 1 creeps like honey.
    float cohesion = 0;   ///< 0 splashes like water, 1 beads like mercury.
    bool gas = false;     ///< It falls upwards, and spreads.
    bool magnetic = false;
    bool hot = false;  ///< It burns ropes.

    bool operator==(const Material&) const = default;
};

/// One line of the table of reactions.
struct Recipe {
    Kind first;
    Kind second;  ///< A liquid that the first touches; heat or cold; or nothing, if time alone does it.
    Kind first_gives;
    Kind second_gives;
    float seconds;  ///< That it takes on average.
};

}  // namespace slosh
