#pragma once

#include "slosh/qa/search/aim.h"

namespace slosh::qa {

/// A place that the search brings liquid or a body to.
struct Target {
    /// A trigger is a plate or a sensor.
    enum class Kind : std::uint8_t { trigger, goal, star, subgoal };

    Kind kind;
    std::size_t index;  ///< Of the signal, the goal, the star or the sub-goal.
    geometry::Outline place;
    physics::MaterialSet material_set = physics::any_liquid;
    std::optional<std::size_t> body = std::nullopt;
    int needed = 0;  ///< In particles.

    // These are for a goal whose liquid must first be changed by a painter or a heater.
    physics::ParticleFilter filter{};
    geometry::Outline converters{};

    std::vector<std::size_t> latches{};  ///< The latches that a trigger feeds, directly or not.
};

/// Returns the targets of the level and of the aim. A star or a sub-goal asks for the liquid within `radius`.
/// The simulation must be at its start.
std::vector<Target> find_targets(const sim::Simulation& simulation, const Aim& aim, float radius);

/// Returns how many more latches would be set if the liquid went to a trigger now. It is negative for one
/// that would reset them, as a plate does that is pressed out of turn.
int latches_gained_by(std::size_t signal, const sim::Simulation& simulation);

bool is_reached(const Subgoal& subgoal, const sim::Simulation& simulation,
                std::span<const physics::Particle> sample, float radius);

/// Returns how much the machines still have to do. It counts the unset latches, the unfinished turns, and the
/// ropes and brittle walls that are still intact.
float machine_work_left(const sim::Simulation& simulation);

}  // namespace slosh::qa
