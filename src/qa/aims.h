#pragma once

#include "slosh/game/simulation.h"

namespace slosh {

/// A place that the search brings liquid or a body to: a goal, or a plate or sensor that drives a machine.
struct Aim {
    Outline place;
    Kinds kinds = any_liquid;
    std::optional<std::size_t> body = std::nullopt;
    int needed = 0;  ///< In particles.

    // These are for a goal whose liquid must first be changed by a painter or a heater.
    Sieve sieve{};
    Outline changers{};

    // These are for a plate or a sensor.
    std::optional<std::size_t> signal = std::nullopt;
    std::vector<std::size_t> latches{};  ///< The latches that the signal feeds, directly or not.

    bool is_done(const Simulation& simulation) const;
};

/// Returns the plates and sensors, followed by the goals. The simulation must be at its start.
std::vector<Aim> aims_of(const Simulation& simulation);

/// Returns how much the machines still have to do. It counts the unset latches, the unfinished turns, and the
/// ropes and brittle walls that are still intact.
float work_left(const Simulation& simulation);

}  // namespace slosh
