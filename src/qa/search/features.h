#pragma once

#include "slosh/sim/simulation.h"

#include <map>

namespace slosh::qa {

/// A rough description of a state, by which the novelty search tells new states from those that it has seen.
struct Features {
    /// A hash of what has been achieved: the latches, the broken things, how full the goals are, and how much
    /// there is of each liquid, colour and ice.
    std::uint64_t stage = 0;

    /// A hash for each thing that moves, of where it is.
    std::vector<std::uint64_t> places;

    /// The same things as exact numbers, scaled to metres. They do not depend on the size of the particles.
    std::map<std::uint64_t, glm::vec3> coordinates;

    float top_speed = 0;  ///< Of any kind of liquid on average, or of any body.
    bool is_freezing = false;

    bool is_like(const Features& other) const { return stage == other.stage && places == other.places; }
};

/// Returns the nearest whole number of steps.
int quantised(float value, float step);

/// Returns how unlike two states are, in metres.
float distance_between(const Features& a, const Features& b);

/// Places count as the same within about `cell_size`. `steps` is any other count of what has been achieved.
Features features_of(const sim::Simulation& simulation, std::span<const physics::Particle> particles,
                     float cell_size, std::size_t steps);

}  // namespace slosh::qa
