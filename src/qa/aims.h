#pragma once

#include "slosh/game/simulation.h"

namespace slosh {

/// Somewhere to bring liquid or a body: a goal, or a plate or a sensor that works something.
struct Aim {
    Outline place;
    Kinds kinds = any_liquid;
    std::optional<std::size_t> body = std::nullopt;
    int needed = 0;  ///< Particles.

    // Of a goal, where liquid has to change first.
    Sieve sieve{};
    Outline changers{};

    // Of a plate or a sensor.
    std::optional<std::size_t> signal = std::nullopt;
    std::vector<std::size_t> latches{};  ///< That it leads to.

    bool is_done(const Simulation& simulation) const;
};

/// The plates and sensors, and then the goals. The simulation must be at its start.
std::vector<Aim> aims_of(const Simulation& simulation);

/// How much the machines have yet to do, as a count of latches, turns, ropes and brittle walls.
float work_left(const Simulation& simulation);

}  // namespace slosh
