#pragma once

#include "slosh/core/coupling.h"
#include "tuning.h"

namespace slosh {

/// The size of the solver's units, in metres and seconds. The length is the support radius, and the time is
/// one substep.
struct Units {
    float length;
    float time;
    float mass;

    Units(float spacing, int substeps)
        : length(spacing * tuning.reach),
          time(1 / static_cast<float>(ticks_per_second * substeps)),
          mass(square(spacing)) {}

    Pose pose_of(const Motion& body) const { return {body.pose.position / length, body.pose.axis}; }
    float speed() const { return length / time; }
    float acceleration() const { return length / square(time); }
};

}  // namespace slosh
