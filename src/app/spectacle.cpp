#include "slosh/app/spectacle.h"

namespace slosh {

Spectacle::Spectacle(const Simulation& simulation, Tilt tilt, Stopwatch* stopwatch)
    : stopwatch_(stopwatch),
      churn_(simulation.level().size, simulation.level().spacing),
      effects_(simulation.level()) {
    moment_.effects = &effects_;
    jump(simulation, tilt);
}

void Spectacle::capture(const Simulation& simulation, Tilt tilt, int way) {
    moment_.capture(simulation, tilt);
    std::swap(before_, now_);
    now_ = {moment_.tilt, moment_.bodies};
    if (way == 0) before_ = now_;
    way_ = way;
    lap(stopwatch_, Stage::splat);
}

void Spectacle::advance(const Simulation& simulation, Tilt tilt) {
    capture(simulation, tilt, 1);
    churn_.measure(moment_.particles);
    effects_.tick(simulation.level(), moment_, simulation.events(), churn_);
    lap(stopwatch_, Stage::effects);
    ear_.listen(simulation, simulation.events(), churn_, sounds_);
    lap(stopwatch_, Stage::sound);
}

void Spectacle::retreat(const Simulation& simulation, Tilt tilt) {
    capture(simulation, tilt, -1);
    churn_.forget();
    effects_.unwind(moment_);
    ear_.attune(simulation);
    sounds_.hum = Hum{.rewind = 1};
    lap(stopwatch_, Stage::effects);
}

void Spectacle::jump(const Simulation& simulation, Tilt tilt) {
    capture(simulation, tilt, 0);
    churn_.forget();
    effects_.reset(moment_);
    ear_.attune(simulation);
}

// Every sort reorders the particles, so they cannot be interpolated by index. They are moved along their
// velocities instead.
void Spectacle::blend(double blend, std::optional<Tilt> coming) {
    moment_.tilt = coming ? glm::mix(now_.tilt, *coming, blend) : glm::mix(before_.tilt, now_.tilt, blend);
    moment_.lag = static_cast<float>(way_ * (1 - blend)) / ticks_per_second;
    for (std::size_t i = 0; i < moment_.bodies.size(); ++i) {
        const Pose& before = before_.bodies[i];
        const Pose& now = now_.bodies[i];
        const double turn = arc_tangent(cross(before.axis, now.axis), glm::dot(before.axis, now.axis));
        moment_.bodies[i] = {glm::mix(before.position, now.position, static_cast<float>(blend)),
                             before.turn(direction(turn * blend))};
    }
}

}  // namespace slosh
