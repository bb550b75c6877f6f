#pragma once

#include "slosh/game/simulation.h"
#include "stamp.h"
#include "wiring.h"

#include <optional>
#include <vector>

namespace slosh {

/// All of a level that is prepared once for drawing.
struct Scenery {
    struct Goal {
        Stamp stamp;
        float fill_line;  ///< The height that the liquid must reach, seen from the side.
    };

    Level level;
    float trim;
    float texel_size;
    Stamp walls;  ///< With the frame.
    std::vector<Stamp> bodies;
    std::vector<Stamp> drains;
    std::vector<Goal> goals;
    std::vector<Stamp> zones;
    std::vector<std::pair<std::size_t, Goal>> feelers;  ///< Plates and sensors, with their signals.
    std::optional<Stamp> grates;
    std::optional<Stamp> star;  ///< About the origin, with a radius of one trim.
    Wiring wiring;

    /// `detail` is from 0 to 1.
    Scenery(const Simulation& simulation, float detail);

    /// Its distances reach so many times as far as is usual.
    Stamp stamp(const Outline& outline, float ranges = 1) const;
};

}  // namespace slosh
