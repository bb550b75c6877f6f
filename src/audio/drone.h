#pragma once

#include "fader.h"
#include "voices.h"

namespace slosh {

/// Synthesizes the continuous sounds: flow, steam, motors and rewinding.
class Drone {
public:
    void set(const Hum& hum);
    void add_to(Block& block, Chance& chance, Voices& voices);

private:
    void add_flow(Block& block, Chance& chance, Voices& voices);
    void add_machines(Block& block);

    Hum hum_;
    float seconds_left_ = 0;
    Fader flow_, thickness_, pan_, hiss_, motor_, rewind_;
    std::array<NoiseBand, 2> rush_{NoiseBand(11), NoiseBand(97)};
    NoiseBand steam_{53};
    Vec2 phases_{0};  ///< The phases of the motor (x) and the rewind sound (y).
    float warble_ = 0;
};

}  // namespace slosh
