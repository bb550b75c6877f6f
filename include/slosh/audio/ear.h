#pragma once

#include "slosh/audio/sounds.h"
#include "slosh/field/churn.h"
#include "slosh/game/simulation.h"

namespace slosh {

/// Derives sound cues and loop levels from a simulation.
class Ear {
public:
    /// Call this at the start and after any jump in time, so that the jump makes no sound.
    void attune(const Simulation& simulation);

    /// Call this after each tick. It adds that tick's sounds to `sounds`.
    void listen(const Simulation& simulation, Events events, const Churn& churn, Sounds& sounds);

private:
    void hear_liquid(const Level& level, const Churn& churn, Hum& hum, Sounds& sounds);
    void hear_bodies(const Simulation& simulation, Hum& hum, Sounds& sounds);
    void hear_ice(const Simulation& simulation, Sounds& sounds);
    void hear_events(const Simulation& simulation, Events events, Hum& hum, Sounds& sounds);

    /// Returns whether a cue's cooldown has ended. If so, it starts a new cooldown of `cooldown` ticks.
    bool is_due(int& due_at, int pause) const;
    bool may_sound(Cue::Kind kind, bool playing);

    int tick_ = 0;
    std::vector<Motion> ice_;
    std::vector<Motion> bodies_;
    float usual_unrest_ = 0;
    float hiss_ = 0;
    int steps_filled_ = 0;
    int drip_due_ = 0;
    int splash_due_ = 0;
    int gulp_due_ = 0;
    int knock_due_ = 0;
    int latch_due_ = 0;
    int filled_due_ = 0;
};

}  // namespace slosh
