#pragma once

#include "slosh/audio/sounds.h"
#include "slosh/field/churn.h"
#include "slosh/game/simulation.h"

namespace slosh {

/// Finds what there is to hear in a simulation.
class Ear {
public:
    /// For the start, and after any jump in time, which makes no sound.
    void attune(const Simulation& simulation);

    /// For after each tick.
    void listen(const Simulation& simulation, Events events, const Churn& churn, Sounds& sounds);

private:
    void hear_liquid(const Level& level, const Churn& churn, Hum& hum, Sounds& sounds);
    void hear_bodies(const Simulation& simulation, Hum& hum, Sounds& sounds);
    void hear_ice(const Simulation& simulation, Sounds& sounds);
    void hear_events(const Simulation& simulation, Events events, Hum& hum, Sounds& sounds);

    /// Whether a kind of cue may sound again, which it then may not for so many ticks.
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
