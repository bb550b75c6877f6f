#pragma once

#include "slosh/game/simulation.h"

#include <string>
#include <vector>

namespace slosh {

/// The simulation as one frame shows it, which may be between two ticks.
struct Moment {
    std::vector<Particle> particles;
    float lag = 0;  ///< Seconds by which the frame is earlier than the particles.
    std::vector<Pose> bodies;
    Tilt tilt{0};
    Tally tally;
    float winning = 0;  ///< From 0 to 1, while the goals are met.

    void capture(const Simulation& simulation, Tilt board_tilt);
};

/// The words around the board.
struct Caption {
    static constexpr double hint_seconds = 8;  ///< How long a level's hint stays.

    std::string chapter;
    double seconds = 0;
    float hint_opacity = 1;
    Outcome outcome = Outcome::playing;
    float banner_opacity = 1;
    bool has_next = false;  ///< Whether another level follows.
};

}  // namespace slosh
