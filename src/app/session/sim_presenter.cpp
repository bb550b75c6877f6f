#include "slosh/app/session/sim_presenter.h"

#include <algorithm>

namespace slosh::app {

SimPresenter::SimPresenter(const sim::Simulation& simulation, level::Tilt tilt, ProfileSink* profiler)
    : profiler_(profiler),
      turbulence_(simulation.level().size, simulation.level().spacing),
      effects_(simulation.level()) {
    state_.effects = &effects_;
    jump(simulation, tilt);
}

void SimPresenter::capture(const sim::Simulation& simulation, level::Tilt tilt, int tick_delta) {
    state_.capture(simulation, tilt);
    std::swap(previous_, current_);
    current_ = {state_.tilt, state_.bodies};
    if (tick_delta == 0) previous_ = current_;
    tick_delta_ = tick_delta;
    end_stage(profiler_, Stage::splat);
}

void SimPresenter::advance(const sim::Simulation& simulation, level::Tilt tilt,
                           const std::function<void()>& store_history) {
    capture(simulation, tilt, 1);
    const auto run_job = [&](int job, int thread) {
        if (job == 0 && store_history) store_history();
        if (job == 0 && thread == 0) end_stage(profiler_, Stage::history);
        if (job == 1) effects_.update_decals(state_);
        if (job == 2) turbulence_.measure(state_.particles);
    };
    constexpr int jobs = 3;
    if (state_.threads->parts_for(state_.particles.size()) > 1) {
        state_.threads->parallel_for(jobs, run_job);
    } else {
        for (int job = 0; job < jobs; ++job) run_job(job, 0);
    }
    effects_.tick(simulation.level(), state_, simulation.events(), turbulence_);
    end_stage(profiler_, Stage::effects);
    sound_detector_.update(simulation, simulation.events(), turbulence_, sounds_);
    end_stage(profiler_, Stage::sound);
}

void SimPresenter::step_back(const sim::Simulation& simulation, level::Tilt tilt) {
    capture(simulation, tilt, -1);
    turbulence_.reset_landings();
    effects_.step_back(state_);
    sound_detector_.reset(simulation);
    sounds_.loops = audio::LoopLevels{.rewind = 1};
    end_stage(profiler_, Stage::effects);
}

void SimPresenter::jump(const sim::Simulation& simulation, level::Tilt tilt) {
    capture(simulation, tilt, 0);
    turbulence_.reset_landings();
    effects_.reset(state_);
    sound_detector_.reset(simulation);
}

bool SimPresenter::is_still(const level::Level& level) const {
    const auto is_empty = [](const sim::PipeState& pipe) { return pipe.parcels.empty(); };
    const auto is_on = [&](const level::Zone& zone) { return state_.is_powered(zone.when); };
    return state_.particles.empty() && !state_.flood && state_.ice.empty() && state_.ghost_opacity == 0 &&
           state_.bubbles.all.empty() && state_.hand.all().empty() &&
           std::all_of(state_.machine_state.pipes.begin(), state_.machine_state.pipes.end(), is_empty) &&
           effects_.particles().empty() && state_.tilt == previous_.tilt &&
           current_.bodies == previous_.bodies && std::none_of(level.zones.begin(), level.zones.end(), is_on);
}

// Every sort reorders the particles, so they cannot be interpolated by index. They are moved along their
// velocities instead.
void SimPresenter::interpolate(double blend, std::optional<level::Tilt> next_tilt) {
    state_.tilt = next_tilt ? glm::mix(current_.tilt, *next_tilt, blend)
                            : glm::mix(previous_.tilt, current_.tilt, blend);
    state_.lag = static_cast<float>(tick_delta_ * (1 - blend)) / physics::ticks_per_second;
    for (std::size_t i = 0; i < state_.bodies.size(); ++i) {
        const Pose& before = previous_.bodies[i];
        const Pose& now = current_.bodies[i];
        const double angle = arc_tangent(cross(before.axis, now.axis), glm::dot(before.axis, now.axis));
        state_.bodies[i] = {glm::mix(before.position, now.position, static_cast<float>(blend)),
                            before.rotate(direction(angle * blend))};
    }
}

}  // namespace slosh::app
