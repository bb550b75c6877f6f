#pragma once

#include "physics/particles/particle_tuning.h"
#include "slosh/physics/common/coupling.h"

namespace slosh::physics {

/// The size of the solver's units, in metres and seconds. The length is the support radius, and the time is
/// one substep.
struct SolverUnits {
    float length;
    float time;
    float mass;

    SolverUnits(float spacing, int substeps)
        : length(spacing * tuning.support_radius),
          time(1 / static_cast<float>(ticks_per_second * substeps)),
          mass(square(spacing)) {}

    Pose pose_of(const BodyState& body) const { return {body.pose.position / length, body.pose.axis}; }
    float speed() const { return length / time; }
    float acceleration() const { return length / square(time); }
};

}  // namespace slosh::physics
