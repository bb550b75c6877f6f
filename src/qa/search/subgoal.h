#pragma once

#include "slosh/sim/simulation.h"

namespace slosh::qa {

/// A place that the search brings liquid or a body to: a goal, or a plate or sensor that drives a machine.
struct Subgoal {
    geometry::Outline place;
    physics::MaterialSet material_set = physics::any_liquid;
    std::optional<std::size_t> body = std::nullopt;
    int needed = 0;  ///< In particles.

    // These are for a goal whose liquid must first be changed by a painter or a heater.
    physics::ParticleFilter filter{};
    geometry::Outline converters{};

    // These are for a plate or a sensor.
    std::optional<std::size_t> signal = std::nullopt;
    std::vector<std::size_t> latches{};  ///< The latches that the signal feeds, directly or not.

    bool is_done(const sim::Simulation& simulation) const;
};

/// Returns the plates and sensors, followed by the goals. The simulation must be at its start.
std::vector<Subgoal> find_subgoals(const sim::Simulation& simulation);

/// Returns how much the machines still have to do. It counts the unset latches, the unfinished turns, and the
/// ropes and brittle walls that are still intact.
float machine_work_left(const sim::Simulation& simulation);

}  // namespace slosh::qa
