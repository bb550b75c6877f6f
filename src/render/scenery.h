#pragma once

#include "slosh/game/simulation.h"
#include "stamp.h"
#include "wiring.h"

#include <optional>
#include <vector>

namespace slosh {

/// The parts of a level's render data that are built once and never change.
struct Scenery {
    /// A region that the liquid fills, such as a goal or a sensor.
    struct Goal {
        Stamp stamp;
        float fill_line;  ///< The height that the liquid must reach in a side view.
    };

    Level level;
    float trim;
    float texel_size;
    Stamp walls;  ///< It includes the frame.
    std::vector<Stamp> bodies;
    std::vector<Stamp> drains;
    std::vector<Goal> goals;
    std::vector<Stamp> zones;
    /// Plates and sensors, each with the index of its signal.
    std::vector<std::pair<std::size_t, Goal>> feelers;
    std::optional<Stamp> grates;
    std::optional<Stamp> star;  ///< It is centred on the origin, and its radius is `style_scale`.
    Wiring wiring;

    /// `detail` is from 0 to 1.
    Scenery(const Simulation& simulation, float detail);

    /// Builds the distance texture of an outline. `range_scale` multiplies the usual range of the distances.
    Stamp stamp(const Outline& outline, float ranges = 1) const;
};

}  // namespace slosh
