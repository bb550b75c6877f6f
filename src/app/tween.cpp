#include "slosh/app/tween.h"

namespace slosh {

void Tween::remember(const Simulation& simulation, Tilt tilt) {
    tilt_before_ = tilt;
    bodies_before_.assign(simulation.bodies().motions().begin(), simulation.bodies().motions().end());
}

// Particles change places in every sort, so they are taken back along their velocities instead.
void Tween::blend(const Simulation& simulation, Tilt tilt, double blend) {
    moment_.capture(simulation, glm::mix(tilt_before_, tilt, blend));
    moment_.lag = static_cast<float>(1 - blend) / ticks_per_second;
    for (std::size_t i = 0; i < moment_.bodies.size(); ++i) {
        const Pose& before = bodies_before_[i].pose;
        Pose& pose = moment_.bodies[i];
        const double turn = arc_tangent(cross(before.axis, pose.axis), glm::dot(before.axis, pose.axis));
        pose = {glm::mix(before.position, pose.position, static_cast<float>(blend)),
                before.turn(direction(turn * blend))};
    }
}

}  // namespace slosh
