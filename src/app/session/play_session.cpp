#include "slosh/app/session/play_session.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr double seconds_to_halt = 1.6;
constexpr double max_rewind_speed = 3;
constexpr double undo_loss_speed = 4;
constexpr double rewind_acceleration = 1;  // Speed gained per second.
constexpr int ghost_catch_up_ticks = 3;    // Extra ticks per frame.
constexpr int max_ghost_lag_ticks = 20 * physics::ticks_per_second;
constexpr float ghost_fade = 0.05f;  // Opacity per tick.

}  // namespace

PlaySession::PlaySession(level::Level level, const physics::LiquidOptions& options)
    : profiler_(options.profiler),
      simulation_(std::move(level), options),
      start_snapshot_(simulation_.snapshot()),
      recording_(simulation_),
      history_(simulation_, level::Tilt(0)),
      steering_(simulation_.level()),
      presenter_(simulation_, level::Tilt(0), profiler_) {}

void PlaySession::restart() {
    simulation_.restore(start_snapshot_);
    recording_.truncate(0);
    waypoints_.clear();
    begin(level::Tilt(0));
}

bool PlaySession::can_return_to_waypoint() const {
    return waypoints_.size() > (has_just_resumed() ? 1 : 0);
}

bool PlaySession::has_just_resumed() const {
    return is_from_waypoint_ && !waypoints_.empty() &&
           recording_.ticks() < waypoints_.back().recording.ticks() + physics::ticks_per_second / 2;
}

void PlaySession::return_to_waypoint() {
    if (has_just_resumed()) waypoints_.pop_back();
    go_to_last_waypoint();
}

void PlaySession::resume_from(sim::SavedRun waypoint) {
    waypoints_ = {std::move(waypoint)};
    go_to_last_waypoint();
}

void PlaySession::go_to_last_waypoint() {
    simulation_.restore(waypoints_.back().snapshot);
    recording_ = waypoints_.back().recording;
    is_from_waypoint_ = true;
    begin(waypoints_.back().tilt);
}

void PlaySession::take_over(const sim::Simulation& source, sim::Recording recording, level::Tilt tilt) {
    simulation_.restore(source.snapshot());
    recording_ = std::move(recording);
    ++revision_;
    begin(tilt);
}

void PlaySession::begin(level::Tilt tilt) {
    steering_ = sim::Steering(simulation_.level(), tilt);
    history_ = sim::RewindBuffer(simulation_, tilt);
    spills_ = {};
    undo_tick_.reset();
    clock_ = {};
    score_.reset();
    seconds_since_end_ = 0;
    presenter_.jump(simulation_, tilt);
    presenter_.render_state().ghost_opacity = 0;
}

void PlaySession::set_ghost(const std::optional<level::InputTrack>& track) {
    ghost_.reset();
    presenter_.render_state().ghost_opacity = 0;
    if (track && simulation_.rules().progress().total_at_start() <= sim::Ghost::max_particles)
        ghost_.emplace(simulation_.level(), *track);
}

void PlaySession::advance(double seconds, const sim::Intent& intent, double speed,
                          const CommandSource& commands) {
    seconds_rewinding_ = 0;
    if (simulation_.outcome() != level::Outcome::playing) seconds_since_end_ += seconds;
    if (simulation_.outcome() == level::Outcome::lost) {
        // The ticks after a loss must not push the earlier ones out of a short rewind buffer.
        const bool has_room = 4 * (simulation_.ticks() - recording_.ticks()) < history_.ticks();
        speed *= has_room ? std::max(0.0, 1 - seconds_since_end_ / seconds_to_halt) : 0;
    }
    const auto active_intent = [&] {
        return simulation_.outcome() == level::Outcome::playing ? intent : sim::Intent();
    };
    const int ticks = clock_.advance(seconds, speed);
    for (int ticks_left = ticks; ticks_left > 0; --ticks_left) {
        const bool acts = commands && simulation_.outcome() == level::Outcome::playing;
        tick({steering_.step(active_intent()),
              acts ? commands(ticks_left) : std::vector<level::TickCommand>()});
    }
    presenter_.interpolate(clock_.blend(), sim::Steering(steering_).step(active_intent()));
    if (ghost_ && ticks > 0) update_ghost(ticks);
}

void PlaySession::tick(const level::TickInput& input) {
    const bool playing = simulation_.outcome() == level::Outcome::playing;
    const int left = simulation_.rules().progress().left;
    revision_ += playing ? 1 : 0;
    simulation_.tick(input);
    if (playing) spills_.add(simulation_.ticks(), left - simulation_.rules().progress().left);
    if (!score_ && simulation_.outcome() == level::Outcome::won) score_ = sim::score_of(simulation_);
    recording_.add(input, simulation_);
    if (simulation_.outcome() == level::Outcome::playing &&
        sim::count_of(simulation_.events(), level::Event::Kind::reached) > 0) {
        waypoints_.push_back({simulation_.snapshot(), recording_, input.tilt});
        has_new_waypoint_ = true;
        is_from_waypoint_ = false;
    }
    end_stage(profiler_, Stage::history);
    presenter_.advance(simulation_, input.tilt, [&] {
        if (!score_) history_.add(simulation_, input);
    });
}

void PlaySession::rewind(double seconds) {
    if (score_) return;
    seconds_rewinding_ += seconds;
    if (simulation_.outcome() == level::Outcome::lost && !undo_tick_)
        undo_tick_ = spills_.choose_tick_before_spill(recording_.ticks(), simulation_.rules().progress());
    const double speed = undo_tick_
                             ? undo_loss_speed
                             : std::min(1 + rewind_acceleration * seconds_rewinding_, max_rewind_speed);
    int ticks = clock_.advance(seconds, speed);
    if (undo_tick_) ticks = std::min(ticks, simulation_.ticks() - *undo_tick_);
    for (; ticks > 0 && history_.step_back(simulation_); --ticks) {
        end_stage(profiler_, Stage::history);
        presenter_.step_back(simulation_, history_.tilt());
    }
    seconds_since_end_ = simulation_.outcome() == level::Outcome::lost ? seconds_to_halt : 0;
    revision_ += std::max(0, recording_.ticks() - simulation_.ticks());
    recording_.truncate(simulation_.ticks());
    std::erase_if(waypoints_, [&](const sim::SavedRun& waypoint) {
        return waypoint.recording.ticks() > simulation_.ticks();
    });
    spills_.truncate(simulation_.ticks());
    if (undo_tick_ == simulation_.ticks() || history_.ticks() == 0) undo_tick_.reset();
    steering_ = sim::Steering(simulation_.level(), history_.tilt());
    presenter_.interpolate(history_.ticks() == 0 ? 1 : clock_.blend());
    presenter_.render_state().ghost_opacity = 0;
}

void PlaySession::update_ghost(int ticks) {
    render::RenderState& state = presenter_.render_state();
    // After a waypoint of an earlier session, catching up would slow the game for a long time.
    if (simulation_.ticks() - ghost_->simulation().ticks() > max_ghost_lag_ticks) return;
    ghost_->advance_towards(simulation_.ticks(), ticks + ghost_catch_up_ticks);
    const sim::Simulation& ghost = ghost_->simulation();
    const bool in_sync = ghost.ticks() == simulation_.ticks();
    const float fade = ghost_fade * static_cast<float>(ticks);
    state.ghost_opacity = std::clamp(
        state.ghost_opacity + (in_sync && simulation_.outcome() == level::Outcome::playing ? fade : -fade),
        0.0f, 1.0f);
    if (in_sync) {
        state.capture_ghost(ghost);
    } else {
        for (physics::Particle& particle : state.ghost) particle.velocity = Vec2(0);
    }
    end_stage(profiler_, Stage::effects);
}

}  // namespace slosh::app
