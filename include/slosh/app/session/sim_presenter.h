#pragma once

#include "slosh/audio/sound_event_detector.h"
#include "slosh/render/effects/effects.h"

namespace slosh::app {

/// Produces the render state, the effects and the sounds of one simulation, which it only reads. Each `tilt`
/// parameter is the tilt that led to the simulation's current state.
class SimPresenter {
public:
    SimPresenter(const sim::Simulation& simulation, level::Tilt tilt, ProfileSink* profiler = nullptr);
    SimPresenter(const SimPresenter&) = delete;
    SimPresenter& operator=(const SimPresenter&) = delete;

    // Call `advance` after a tick, `step_back` after rewinding one tick, and `jump` after any other change.
    // `store_history` may run on another thread, beside the effects. It must only read the simulation.
    void advance(const sim::Simulation& simulation, level::Tilt tilt,
                 const std::function<void()>& store_history = {});
    void step_back(const sim::Simulation& simulation, level::Tilt tilt);
    void jump(const sim::Simulation& simulation, level::Tilt tilt);

    /// Interpolates the render state for a frame. `blend` goes from 0 at the previous state to 1 at the
    /// current one. If `next_tilt` is given, the board already leans towards it, so that input shows at once.
    void interpolate(double blend, std::optional<level::Tilt> next_tilt = std::nullopt);

    render::RenderState& render_state() { return state_; }
    const render::RenderState& render_state() const { return state_; }

    /// Returns whether the last tick changed nothing that needs a smooth picture.
    bool is_still(const level::Level& level) const;

    /// Returns the sounds produced since the last call.
    audio::Sounds take_sounds() { return std::exchange(sounds_, {}); }

private:
    struct PoseSnapshot {
        level::Tilt tilt{0};
        std::vector<Pose> bodies;
    };

    void capture(const sim::Simulation& simulation, level::Tilt tilt, int tick_delta);

    ProfileSink* profiler_;
    surface::TurbulenceGrid turbulence_;
    render::Effects effects_;
    audio::SoundEventDetector sound_detector_;
    audio::Sounds sounds_;
    render::RenderState state_;
    PoseSnapshot previous_;
    PoseSnapshot current_;
    int tick_delta_ = 0;  ///< The ticks from `previous_` to `current_`: 1, -1 or 0.
};

}  // namespace slosh::app
