#pragma once

#include "audio/fader.h"
#include "audio/voices.h"

namespace slosh::audio {

/// Synthesizes the continuous sounds: flow, steam, motors and rewinding.
class LoopSynth {
public:
    void set(const LoopLevels& levels);
    void add_to(Block& block, Rng& rng, Voices& voices);

private:
    void add_flow(Block& block, Rng& rng, Voices& voices);
    void add_machines(Block& block);

    LoopLevels levels_;
    float seconds_left_ = 0;
    Fader flow_, viscosity_, pan_, hiss_, motor_, rewind_;
    std::array<NoiseBand, 2> flow_noise_{NoiseBand(11), NoiseBand(97)};
    NoiseBand steam_noise_{53};
    Vec2 phases_{0};  ///< The phases of the motor (x) and the rewind sound (y).
    float vibrato_phase_ = 0;
};

}  // namespace slosh::audio
