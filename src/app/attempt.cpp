#include "slosh/app/attempt.h"

namespace slosh {

Attempt::Attempt(Level level, const LiquidOptions& options)
    : simulation_(std::move(level), options),
      start_(simulation_.snapshot()),
      recording_(simulation_),
      steering_(simulation_.level()) {
    begin(Tilt(0));
}

void Attempt::restart() {
    simulation_.restore(start_);
    recording_.cut_to(0);
    begin(Tilt(0));
}

void Attempt::take_over(const Simulation& game, Recording recording, Tilt tilt) {
    simulation_.restore(game.snapshot());
    recording_ = std::move(recording);
    begin(tilt);
}

void Attempt::begin(Tilt tilt) {
    steering_ = Steering(simulation_.level(), tilt);
    clock_ = {};
    ticks_played_ = recording_.ticks();
    tween_.remember(simulation_, steering_.tilt());
    tween_.blend(simulation_, steering_.tilt(), 1);
}

void Attempt::advance(double seconds, const Intent& intent) {
    for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
        tween_.remember(simulation_, steering_.tilt());
        const bool playing = simulation_.outcome() == Outcome::playing;
        simulation_.tick(steering_.step(playing ? intent : Intent()));
        recording_.add(steering_.tilt(), simulation_);
        if (playing) ticks_played_ = simulation_.ticks();
    }
    tween_.blend(simulation_, steering_.tilt(), clock_.blend());
}

double Attempt::seconds_played() const {
    return seconds_in(ticks_played_);
}

double Attempt::seconds_since_end() const {
    return seconds_in(simulation_.ticks() - ticks_played_);
}

}  // namespace slosh
