#include "slosh/app/attempt.h"

namespace slosh {

Attempt::Attempt(Level level, const LiquidOptions& options)
    : simulation_(std::move(level), options), start_(simulation_.snapshot()), steering_(simulation_.level()) {
    restart();
}

void Attempt::restart() {
    simulation_.restore(start_);
    steering_ = Steering(simulation_.level());
    clock_ = {};
    ticks_played_ = 0;
    tilt_before_ = Tilt(0);
    bodies_before_.assign(simulation_.bodies().motions().begin(), simulation_.bodies().motions().end());
    blend_moment();
}

void Attempt::advance(double seconds, const Intent& intent) {
    for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
        tilt_before_ = steering_.tilt();
        bodies_before_.assign(simulation_.bodies().motions().begin(), simulation_.bodies().motions().end());
        const bool playing = simulation_.outcome() == Outcome::playing;
        simulation_.tick(steering_.step(playing ? intent : Intent()));
        if (playing) ticks_played_ = simulation_.ticks();
    }
    blend_moment();
}

double Attempt::seconds_played() const {
    return seconds_in(ticks_played_);
}

double Attempt::seconds_since_end() const {
    return seconds_in(simulation_.ticks() - ticks_played_);
}

// Particles change places in every sort, so they are taken back along their velocities instead.
void Attempt::blend_moment() {
    const auto blend = static_cast<float>(clock_.blend());
    moment_.capture(simulation_, glm::mix(tilt_before_, steering_.tilt(), clock_.blend()));
    moment_.lag = (1 - blend) / ticks_per_second;
    for (std::size_t i = 0; i < moment_.bodies.size(); ++i) {
        const Pose& before = bodies_before_[i].pose;
        Pose& pose = moment_.bodies[i];
        const double turn = arc_tangent(cross(before.axis, pose.axis), glm::dot(before.axis, pose.axis));
        pose = {glm::mix(before.position, pose.position, blend), before.turn(direction(turn * blend))};
    }
}

}  // namespace slosh
