#pragma once

#include "slosh/audio/sounds.h"
#include "slosh/sim/simulation.h"
#include "slosh/surface/splat/turbulence_grid.h"

namespace slosh::audio {

/// Derives sound cues and loop levels from a simulation.
class SoundEventDetector {
public:
    /// Call this at the start and after any jump in time, so that the jump makes no sound.
    void reset(const sim::Simulation& simulation);

    /// Call this after each tick. It adds that tick's sounds to `sounds`.
    void update(const sim::Simulation& simulation, sim::Events events,
                const surface::TurbulenceGrid& turbulence, Sounds& sounds);

private:
    void detect_liquid(const level::Level& level, const surface::TurbulenceGrid& turbulence,
                       LoopLevels& loops, Sounds& sounds);
    void detect_bodies(const sim::Simulation& simulation, LoopLevels& loops, Sounds& sounds);
    void detect_air(const sim::Simulation& simulation, Sounds& sounds);
    void detect_ice(const sim::Simulation& simulation, Sounds& sounds);
    void detect_events(const sim::Simulation& simulation, sim::Events events, LoopLevels& loops,
                       Sounds& sounds);

    /// Returns whether a cue's cooldown has ended. If so, it starts a new cooldown of `cooldown` ticks.
    bool try_start_cooldown(int& ready_tick, int cooldown) const;
    bool may_sound(Cue::Kind kind, bool playing);

    int tick_ = 0;
    std::vector<physics::BodyState> ice_;
    std::vector<physics::BodyState> bodies_;
    float mean_agitation_ = 0;
    float hiss_ = 0;
    int steps_filled_ = 0;
    int next_drip_tick_ = 0;
    int next_splash_tick_ = 0;
    int next_gulp_tick_ = 0;
    int next_scrape_tick_ = 0;
    int next_glug_tick_ = 0;
    int next_knock_tick_ = 0;
    int next_latch_tick_ = 0;
    int next_filled_tick_ = 0;
};

}  // namespace slosh::audio
