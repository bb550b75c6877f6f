#pragma once

#include "slosh/audio/synth.h"

#include <cstdint>

namespace slosh {

/// Runs the synthesiser on SDL's audio thread. If there is no audio device, it does nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void set_volumes(float sound, float music);
    void set_theme(Theme theme);
    void play(const Sounds& sounds);

private:
    Synth synth_;
    std::uint32_t device_ = 0;
};

}  // namespace slosh
