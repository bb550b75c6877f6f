#include "slosh/app/attempt.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double seconds_to_halt = 1.6;
constexpr double fastest_rewind = 3;
constexpr double rewind_gain = 1;    // Speed gained per second.
constexpr int ghost_haste = 3;       // Extra ticks per frame.
constexpr float ghost_fade = 0.05f;  // Opacity per tick.

}  // namespace

Attempt::Attempt(Level level, const LiquidOptions& options)
    : stopwatch_(options.stopwatch),
      simulation_(std::move(level), options),
      start_(simulation_.snapshot()),
      recording_(simulation_),
      history_(simulation_, Tilt(0)),
      steering_(simulation_.level()),
      spectacle_(simulation_, Tilt(0), stopwatch_) {}

void Attempt::restart() {
    simulation_.restore(start_);
    recording_.cut_to(0);
    begin(Tilt(0));
}

void Attempt::take_over(const Simulation& game, Recording recording, Tilt tilt) {
    simulation_.restore(game.snapshot());
    recording_ = std::move(recording);
    ++edition_;
    begin(tilt);
}

void Attempt::begin(Tilt tilt) {
    steering_ = Steering(simulation_.level(), tilt);
    history_ = History(simulation_, tilt);
    clock_ = {};
    score_.reset();
    seconds_since_end_ = 0;
    spectacle_.jump(simulation_, tilt);
    spectacle_.moment().ghost_opacity = 0;
}

void Attempt::race(const std::optional<Script>& run) {
    ghost_.reset();
    spectacle_.moment().ghost_opacity = 0;
    if (run && simulation_.rules().tally().all_at_start() <= Ghost::most_particles)
        ghost_.emplace(simulation_.level(), *run);
}

void Attempt::advance(double seconds, const Intent& intent, double speed) {
    seconds_rewinding_ = 0;
    if (simulation_.outcome() != Outcome::playing) seconds_since_end_ += seconds;
    if (simulation_.outcome() == Outcome::lost) {
        // The ticks after a loss must not push the earlier ones out of a short rewind buffer.
        const bool has_room = 4 * (simulation_.ticks() - recording_.ticks()) < history_.ticks();
        speed *= has_room ? std::max(0.0, 1 - seconds_since_end_ / seconds_to_halt) : 0;
    }
    const auto heeded = [&] { return simulation_.outcome() == Outcome::playing ? intent : Intent(); };
    const int ticks = clock_.advance(seconds, speed);
    for (int i = 0; i < ticks; ++i) tick(heeded());
    spectacle_.blend(clock_.blend(), Steering(steering_).step(heeded()));
    if (ghost_ && ticks > 0) show_ghost(ticks);
}

void Attempt::tick(const Intent& intent) {
    edition_ += simulation_.outcome() == Outcome::playing ? 1 : 0;
    simulation_.tick(steering_.step(intent));
    if (!score_ && simulation_.outcome() == Outcome::won) score_ = score_of(simulation_);
    recording_.add(steering_.tilt(), simulation_);
    if (!score_) history_.add(simulation_, steering_.tilt());
    lap(stopwatch_, Stage::history);
    spectacle_.advance(simulation_, steering_.tilt());
}

void Attempt::rewind(double seconds) {
    if (score_) return;
    seconds_rewinding_ += seconds;
    const double speed = simulation_.outcome() == Outcome::lost
                             ? fastest_rewind
                             : std::min(1 + rewind_gain * seconds_rewinding_, fastest_rewind);
    for (int ticks = clock_.advance(seconds, speed); ticks > 0 && history_.step_back(simulation_); --ticks) {
        lap(stopwatch_, Stage::history);
        spectacle_.retreat(simulation_, history_.tilt());
    }
    seconds_since_end_ = simulation_.outcome() == Outcome::lost ? seconds_to_halt : 0;
    edition_ += std::max(0, recording_.ticks() - simulation_.ticks());
    recording_.cut_to(simulation_.ticks());
    steering_ = Steering(simulation_.level(), history_.tilt());
    spectacle_.blend(history_.ticks() == 0 ? 1 : clock_.blend());
    spectacle_.moment().ghost_opacity = 0;
}

void Attempt::show_ghost(int ticks) {
    Moment& moment = spectacle_.moment();
    ghost_->follow(simulation_.ticks(), ticks + ghost_haste);
    const Simulation& ghost = ghost_->simulation();
    const bool in_step = ghost.ticks() == simulation_.ticks();
    const float fade = ghost_fade * static_cast<float>(ticks);
    moment.ghost_opacity = std::clamp(
        moment.ghost_opacity + (in_step && simulation_.outcome() == Outcome::playing ? fade : -fade), 0.0f,
        1.0f);
    if (in_step) {
        moment.capture_ghost(ghost);
    } else {
        for (Particle& particle : moment.ghost) particle.velocity = Vec2(0);
    }
    lap(stopwatch_, Stage::effects);
}

}  // namespace slosh
